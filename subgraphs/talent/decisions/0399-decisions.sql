-- What a person has decided and a background job is to carry out. A job's payload may hold only ids,
-- and a reason or note can name people, so it waits here and is deleted when the job ends.
create table talent.pending_decision (
  id uuid primary key default platform.uuid7(),
  decided_by_id uuid not null references identity.app_user,
  operation text not null,
  permission text not null,
  input jsonb not null,
  candidate_ids uuid[] not null,
  created_at timestamptz not null default now()
);
revoke update on talent.pending_decision from talentflow_talent;
grant delete on talent.pending_decision to talentflow_talent;
call compliance.audit('talent.pending_decision', '{operation}', '{permission, input, candidate_ids}');
