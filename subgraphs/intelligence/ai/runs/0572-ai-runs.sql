-- The ledger. It holds nothing about a candidate, so it outlives an erasure.
create table intelligence.ai_run (
  id uuid primary key default platform.uuid7(),
  -- A capability's key, or connection_test.
  capability_key text not null,
  status text not null default 'RUNNING' check (status in ('RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED')),
  failure_code text check ((failure_code is null) = (status in ('RUNNING', 'SUCCEEDED'))),
  -- Always a person: AI has no principal of its own.
  actor_id uuid not null references identity.app_user,
  request_id text not null,
  -- These are null for a run that needed no model. A provider may be removed, so its name is copied.
  provider_id uuid,
  provider_name text,
  model text,
  -- As the provider's answer names it.
  model_version text,
  prompt_version_id uuid references intelligence.ai_prompt_version,
  input_tokens integer not null default 0,
  output_tokens integer not null default 0,
  cost_usd numeric(14, 6) not null default 0,
  latency_ms integer,
  -- Past this, a run that has not ended was lost with its process.
  overdue_at timestamptz,
  created_at timestamptz not null default now()
);
create index on intelligence.ai_run (created_at) include (cost_usd);
create index on intelligence.ai_run (actor_id, created_at);
create index on intelligence.ai_run (overdue_at) where status = 'RUNNING';
create trigger ended_runs_are_final before update on intelligence.ai_run
  for each row when (old.status <> 'RUNNING') execute function platform.refuse_change();

create table intelligence.ai_run_payload (
  run_id uuid primary key references intelligence.ai_run,
  application_id uuid references talent.application,
  job_id uuid not null references hiring.job,
  input text not null,
  output text not null
);
create index on intelligence.ai_run_payload (application_id);
call platform.append_only('intelligence.ai_run_payload');

create table intelligence.ai_run_review (
  id uuid primary key default platform.uuid7(),
  run_id uuid not null references intelligence.ai_run,
  -- Whom the note may tell of.
  application_id uuid references talent.application,
  verdict text not null check (verdict in ('CORRECT', 'INCORRECT', 'HARMFUL')),
  note text,
  reviewer_id uuid not null references identity.app_user,
  created_at timestamptz not null default now()
);
create index on intelligence.ai_run_review (run_id);
create index on intelligence.ai_run_review (application_id);
call platform.append_only('intelligence.ai_run_review');
call compliance.audit('intelligence.ai_run_review', '{verdict}');
