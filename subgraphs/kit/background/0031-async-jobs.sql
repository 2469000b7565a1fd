-- The row is the truth about a piece of background work. NATS only says when to look at it.
create table platform.async_job (
  id uuid primary key default platform.uuid7(),
  subgraph text not null,
  kind text not null,
  -- Ids, never personal data.
  payload jsonb not null,
  status text not null default 'QUEUED' check (
    status in ('QUEUED', 'RUNNING', 'SUCCEEDED', 'PARTIAL', 'FAILED', 'CANCELLED', 'DEAD_LETTER')),
  attempts integer not null default 0,
  max_attempts integer not null,
  progress jsonb,
  error jsonb,
  -- Whoever holds this across the workspace may see the job, besides whoever submitted it.
  permission text,
  submitted_by_id uuid,
  parent_request_id uuid,
  submitted_at timestamptz not null default now(),
  run_at timestamptz not null default now(),
  announced_at timestamptz,
  lease_until timestamptz,
  started_at timestamptz,
  finished_at timestamptz,
  -- It was cancelled, or its worker's onGiveUp failed: the sweeper still owes that call.
  is_give_up_due boolean not null default false
);
create index on platform.async_job (subgraph, run_at) where status in ('QUEUED', 'RUNNING');
create index on platform.async_job (subgraph) where is_give_up_due;
create index on platform.async_job (status, id) where status in ('FAILED', 'DEAD_LETTER');
create index on platform.async_job (submitted_by_id, id);

-- When each recurring task is next due. Claiming the row makes it run in one process only.
create table platform.routine (
  name text primary key,
  due_at timestamptz not null,
  lease_until timestamptz not null default now()
);

grant select, insert, update on platform.async_job, platform.routine to talentflow_service;
grant delete on platform.async_job to talentflow_compliance;
