-- Who must approve, in order. A department's chain holds below it too; the one with no department
-- holds elsewhere.
create table hiring.approval_chain (
  id uuid primary key default platform.uuid7(),
  kind text not null,
  department_id uuid references identity.department,
  steps jsonb not null,
  created_at timestamptz not null default now(),
  constraint one_chain_per_department unique nulls not distinct (kind, department_id)
);
grant delete on hiring.approval_chain to talentflow_hiring;
call platform.count_versions('hiring.approval_chain');
call compliance.audit('hiring.approval_chain', '{kind, steps}');

-- One run of a chain over something that never changes, such as a job's version.
create table hiring.approval (
  id uuid primary key default platform.uuid7(),
  kind text not null,
  subject_id uuid not null,
  job_id uuid not null references hiring.job,
  -- For what belongs to one, such as an offer.
  application_id uuid references talent.application,
  content_hash text not null,
  author_id uuid not null references identity.app_user,
  requested_by_id uuid not null references identity.app_user,
  state text not null check (state in ('PENDING', 'APPROVED', 'REJECTED', 'WITHDRAWN', 'OVERRIDDEN')),
  override_reason text check ((override_reason is not null) = (state = 'OVERRIDDEN')),
  created_at timestamptz not null default now()
);
create unique index one_standing_approval on hiring.approval (subject_id) where state <> 'WITHDRAWN';
create index on hiring.approval (subject_id);
create index on hiring.approval (job_id);
create index on hiring.approval (application_id);
call compliance.audit('hiring.approval', '{kind, state, content_hash}');

create table hiring.approval_step (
  id uuid primary key default platform.uuid7(),
  approval_id uuid not null references hiring.approval,
  position integer not null,
  approver_id uuid not null references identity.app_user,
  state text not null check (state in ('WAITING', 'PENDING', 'APPROVED', 'REJECTED', 'SKIPPED')),
  comment text check (comment is not null or state <> 'REJECTED'),
  decided_at timestamptz check ((decided_at is not null) = (state in ('APPROVED', 'REJECTED'))),
  unique (approval_id, position)
);
create unique index one_turn_at_a_time on hiring.approval_step (approval_id) where state = 'PENDING';
create index on hiring.approval_step (approver_id) where state = 'PENDING';

-- What was asked, and of whom, is never rewritten.
revoke update on hiring.approval, hiring.approval_step from talentflow_hiring;
grant update (state) on hiring.approval to talentflow_hiring;
grant update (state, comment, decided_at) on hiring.approval_step to talentflow_hiring;

create function hiring.check_approval_step() returns trigger language plpgsql as $$
begin
  if exists (
    select from hiring.approval
    where id = new.approval_id and new.approver_id in (author_id, requested_by_id)
  ) then
    raise check_violation using constraint = 'nobody_approves_their_own';
  end if;
  if old.decided_at is not null or (new.decided_at is not null
    and platform.setting('actor_user_id')::uuid is distinct from new.approver_id) then
    raise check_violation using constraint = 'only_the_approver_decides';
  end if;
  return new;
end $$;

create trigger check_step before insert or update on hiring.approval_step
for each row execute function hiring.check_approval_step();

create view hiring.shared_approval_step as
select id, approval_id, approver_id, state from hiring.approval_step;
call platform.publish('hiring.shared_approval_step');
