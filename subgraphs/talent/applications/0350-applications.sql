create sequence talent.application_number start 30001;

call identity.seed_vocabulary('hold_reason', '{
  {awaiting_candidate, Waiting for the candidate}, {awaiting_team, Waiting for the hiring team},
  {in_reserve, Kept in reserve}, {job_paused, The job is paused}, {other, Other}}');

update identity.reference_value set attributes = attributes || '{"coolingOffDays": 14}'
where vocabulary = 'rejection_reason' and key = 'role_filled';

create table talent.application (
  id uuid primary key default platform.uuid7(),
  reference_code text not null unique default 'APP-' || nextval('talent.application_number'),
  candidate_id uuid not null references talent.candidate,
  job_id uuid not null references hiring.job,
  -- What the applicant read.
  job_version_id uuid not null,
  intake_id uuid not null references talent.intake,
  -- For one that is added by hand, whose arrival may have been for another job: the posting that the
  -- candidate read, and the first version of their newest CV at the time.
  publication_id uuid,
  chosen_cv_id uuid,
  source_key text not null,
  source_note text,
  cover_letter text,
  expected_salary_amount numeric check (expected_salary_amount >= 0),
  expected_salary_currency_code text
    check ((expected_salary_currency_code is null) = (expected_salary_amount is null)),
  -- The applicant chose not to be scored.
  declines_scoring boolean not null default false,
  attempt_no integer not null default 1,
  cooling_off_override_by_id uuid references identity.app_user,
  cooling_off_override_reason text
    check ((cooling_off_override_reason is null) = (cooling_off_override_by_id is null)),
  stage_key text not null references talent.stage (key),
  status_key text not null default 'active'
    check (status_key in ('active', 'on_hold', 'hired', 'rejected', 'withdrawn', 'superseded_by_merge')),
  is_active boolean not null generated always as (status_key in ('active', 'on_hold')) stored,
  rejection_reason_key text check ((rejection_reason_key is not null) = (status_key = 'rejected')),
  hold_reason_key text check ((hold_reason_key is not null) = (status_key = 'on_hold')),
  superseded_by_id uuid references talent.application,
  applied_at timestamptz not null default now(),
  -- The trigger keep_times writes these three.
  stage_entered_at timestamptz not null,
  last_activity_at timestamptz not null,
  terminal_at timestamptz,
  deleted_at timestamptz,
  created_at timestamptz not null default now(),
  foreign key (job_id, job_version_id) references hiring.job_version (job_id, id)
);
create unique index one_live_application on talent.application (candidate_id, job_id)
where is_active and deleted_at is null;
create index on talent.application (candidate_id);
create index on talent.application (intake_id);
create index on talent.application (applied_at, id);
create index on talent.application (last_activity_at, id);
create index on talent.application (job_id, applied_at, id);
create index on talent.application (job_id, last_activity_at, id);
create index on talent.application (job_id, stage_key, status_key) where deleted_at is null;
create index on talent.application (job_id, stage_key, stage_entered_at, id)
where status_key = 'active' and deleted_at is null;

call identity.refer_to('source_channel', 'talent.application', 'source_key');
call identity.refer_to('rejection_reason', 'talent.application', 'rejection_reason_key');
call identity.refer_to('hold_reason', 'talent.application', 'hold_reason_key');
call platform.count_versions('talent.application', 'is_active');
call platform.keep_history('talent.application', 'stage_key', 'talent.application_stage_history');
call platform.keep_history('talent.application', 'status_key', 'talent.application_status_history');
call compliance.audit(
  'talent.application', '{reference_code, attempt_no, declines_scoring}', '{stage_entered_at, last_activity_at}');

create function talent.keep_application_times() returns trigger language plpgsql as $$
declare
  moment constant timestamptz := case tg_op when 'INSERT' then new.applied_at else platform.moment() end;
begin
  if new.stage_key is distinct from old.stage_key then
    new.stage_entered_at := moment;
    new.last_activity_at := moment;
  end if;
  if new.status_key is distinct from old.status_key then
    new.terminal_at := case when new.status_key not in ('active', 'on_hold') then moment end;
    new.last_activity_at := moment;
  end if;
  return new;
end $$;

create trigger keep_times before insert or update of stage_key, status_key on talent.application
for each row execute function talent.keep_application_times();

-- No rule, score or assistant can turn a candidate away, whichever code it runs.
create function talent.require_person() returns trigger language plpgsql as $$
begin
  if new.status_key is distinct from old.status_key and (
    platform.setting('actor_kind') is distinct from 'user' or platform.setting('actor_user_id') is null
  ) then
    raise check_violation using constraint = 'only_a_person_rejects';
  end if;
  return new;
end $$;

create trigger only_a_person_rejects before insert or update of status_key on talent.application
for each row when (new.status_key in ('rejected', 'withdrawn')) execute function talent.require_person();

create function talent.refuse_removed_candidate() returns trigger language plpgsql as $$
begin
  if (select deleted_at from talent.candidate where id = new.candidate_id for share) is not null then
    raise check_violation using constraint = 'candidate_is_removed';
  end if;
  return new;
end $$;

create trigger candidate_is_removed before insert or update of deleted_at on talent.application
for each row when (new.deleted_at is null) execute function talent.refuse_removed_candidate();

create view talent.shared_application as
select id, reference_code, job_id, job_version_id, candidate_id, intake_id, source_key, stage_key,
  status_key, is_active, applied_at, stage_entered_at, terminal_at, declines_scoring, publication_id
from talent.application where deleted_at is null;
call platform.publish('talent.shared_application');
