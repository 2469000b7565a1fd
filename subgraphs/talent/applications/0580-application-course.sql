-- For analytics: what became of applications and arrivals, and nothing of who they were.

-- One that a merge superseded is its survivor's double. One that erasure ended was still received.
create view talent.application_course as
select id, job_id, source_key, stage_key, applied_at,
  case when deleted_at is null then status_key else 'withdrawn' end as status_key,
  coalesce(terminal_at, deleted_at) as ended_at
from talent.application
where status_key <> 'superseded_by_merge' and (deleted_at is null or is_active and exists (
  select from talent.candidate where id = candidate_id and erased_at <= application.deleted_at));

create view talent.application_stay as
select subject_id as application_id, value as stage_key, valid_from, valid_to
from talent.application_stage_history;

-- The times between being ended and being reopened.
create view talent.application_pause as
select subject_id as application_id, valid_from, valid_to
from talent.application_status_history where value not in ('active', 'on_hold') and valid_to is not null;

create view talent.intake_course as
select id, job_id, source_key, received_at, parse_status, resolved_at from talent.intake;

grant select on talent.application_course, talent.application_stay, talent.application_pause,
  talent.intake_course to talentflow_intelligence;
