create table hiring.scorecard_settings (
  is_the_one boolean primary key default true check (is_the_one),
  hides_peers boolean not null default true,
  due_hours integer not null default 24
);
insert into hiring.scorecard_settings default values;
call compliance.audit('hiring.scorecard_settings', '{due_hours}');

create table hiring.scorecard_template (
  id uuid primary key default platform.uuid7(),
  name text not null,
  -- Interviews of this type take it unless another is chosen. The others take the general one.
  interview_type_key text constraint one_template_for_a_type unique,
  is_general boolean not null default false,
  created_at timestamptz not null default now()
);
create unique index template_name_taken on hiring.scorecard_template (platform.fold(name));
call identity.refer_to('interview_type', 'hiring.scorecard_template', 'interview_type_key');

create table hiring.scorecard_template_version (
  id uuid primary key default platform.uuid7(),
  template_id uuid not null references hiring.scorecard_template,
  version_no integer not null,
  -- [{key, label, guidance, scaleMin, scaleMax, weight, isRequired}]
  criteria jsonb not null,
  created_by_id uuid references identity.app_user,
  created_at timestamptz not null default now(),
  unique (template_id, version_no)
);
call platform.append_only('hiring.scorecard_template_version');

with general as (
  insert into hiring.scorecard_template (name, is_general) values ('General', true) returning id
)
insert into hiring.scorecard_template_version (template_id, version_no, criteria)
select general.id, 1, jsonb_agg(jsonb_build_object(
  'key', key, 'label', label, 'guidance', guidance, 'scaleMin', 1, 'scaleMax', 4, 'weight', 1, 'isRequired', true)
  order by position)
from general, (values
  (1, 'craft', 'Skill for the role', 'Ask about a piece of work like ours. What did they do themselves, and how well?'),
  (2, 'judgement', 'Judgement', 'Ask about a hard decision. Which options did they weigh, and what came of it?'),
  (3, 'collaboration', 'Working with others', 'Ask about a disagreement. How did they explain their view, and what did they take from the other?')
) as criterion (position, key, label, guidance)
group by general.id;

call compliance.audit('hiring.scorecard_template', '{name}');
call compliance.audit('hiring.scorecard_template_version', '{version_no}');

alter table hiring.interview
  add scorecard_template_version_id uuid not null references hiring.scorecard_template_version;

-- `draft` is its author's alone. What anyone else reads is a revision.
create table hiring.scorecard (
  id uuid primary key default platform.uuid7(),
  interview_id uuid not null references hiring.interview,
  application_id uuid not null references talent.application,
  job_id uuid not null references hiring.job,
  interviewer_id uuid not null references identity.app_user,
  template_version_id uuid not null references hiring.scorecard_template_version,
  draft jsonb,
  submitted_at timestamptz,
  unlock_requested_at timestamptz,
  unlock_request_reason text,
  unlock_reason text,
  unlocked_by_id uuid references identity.app_user check (unlocked_by_id <> interviewer_id),
  unlock_expires_at timestamptz,
  created_at timestamptz not null default now(),
  constraint scorecard_exists unique (interview_id, interviewer_id)
);
create index on hiring.scorecard (application_id);
create index on hiring.scorecard (interviewer_id);
create index on hiring.scorecard (job_id, application_id);
call platform.count_versions('hiring.scorecard');
call compliance.audit('hiring.scorecard');

-- The answers are one value, so that the audit log cannot tell even which parts were filled in.
create table hiring.scorecard_revision (
  id uuid primary key default platform.uuid7(),
  scorecard_id uuid not null references hiring.scorecard,
  application_id uuid not null references talent.application,
  template_version_id uuid not null references hiring.scorecard_template_version,
  revision_no integer not null,
  answers jsonb not null,
  created_at timestamptz not null default now(),
  unique (scorecard_id, revision_no)
);
call platform.append_only('hiring.scorecard_revision');
call compliance.audit('hiring.scorecard_revision', '{revision_no}');

-- Who is to give a verdict on which interview. It holds no verdict.
create view hiring.shared_scorecard_duty as
select seat.id, seat.interview_id, seat.application_id, interview.job_id, seat.user_id, interview.slot_no,
  seat.is_required and seat.response <> 'DECLINED' as is_required,
  scorecard.id as scorecard_id, scorecard.submitted_at,
  ends_at + make_interval(hours => due_hours) as due_at,
  scorecard.submitted_at is null and seat.response <> 'DECLINED' and application.is_active
    and (status = 'COMPLETED' or coalesce(ends_at <= statement_timestamp(), false)) as is_owed
from hiring.interview_participant seat
join hiring.interview on interview.id = seat.interview_id
join talent.shared_application application on application.id = seat.application_id
left join hiring.scorecard on (scorecard.interview_id, interviewer_id) = (seat.interview_id, seat.user_id)
cross join hiring.scorecard_settings
where seat.removed_at is null and seat.role <> 'OBSERVER' and status not in ('CANCELLED', 'NO_SHOW');
call platform.publish('hiring.shared_scorecard_duty');

-- Who may not yet read colleagues' verdicts on which application.
create view hiring.shared_awaited_verdict as
select user_id, application_id from hiring.shared_scorecard_duty
where submitted_at is null and (select hides_peers from hiring.scorecard_settings);
call platform.publish('hiring.shared_awaited_verdict');

-- The applications that meet a pipeline's rule of needing scorecards.
create view hiring.shared_complete_feedback as
select application_id from hiring.shared_scorecard_duty group by application_id
having bool_or(submitted_at is not null) and not bool_or(is_required and is_owed);
call platform.publish('hiring.shared_complete_feedback');

create table hiring.scorecard_reminder (
  participant_id uuid not null references hiring.interview_participant,
  slot_no integer not null,
  is_overdue boolean not null,
  primary key (participant_id, slot_no, is_overdue)
);

-- Otherwise a manager could step off a panel, read the verdicts, and step back on.
create function hiring.refuse_return_to_panel() returns trigger language plpgsql set search_path = '' as $$
begin
  if exists (select from hiring.interview_participant where (interview_id, user_id) = (new.interview_id, new.user_id) and removed_at is not null)
    and exists (select from hiring.scorecard where interview_id = new.interview_id and submitted_at is not null)
  then
    raise 'Feedback is in' using errcode = 'check_violation', constraint = 'no_return_after_feedback';
  end if;
  return new;
end $$;

create trigger refuse_return before insert on hiring.interview_participant
for each row when (new.role <> 'OBSERVER') execute function hiring.refuse_return_to_panel();
