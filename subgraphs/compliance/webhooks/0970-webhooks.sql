create table compliance.webhook_endpoint (
  id uuid primary key default platform.uuid7(),
  label text not null,
  url text not null,
  event_types text[] not null,
  is_paused boolean not null default false,
  sealed_secret text not null,
  -- It signs too for a while, so that the receiver can change over without losing a delivery.
  previous_sealed_secret text,
  previous_secret_expires_at timestamptz,
  created_at timestamptz not null default now()
);
call platform.count_versions('compliance.webhook_endpoint');
call compliance.audit('compliance.webhook_endpoint', '{label, event_types}',
  ignoring => '{previous_sealed_secret}');

-- Read by whoever emits an event, so that one which no endpoint wants queues no job.
create view compliance.shared_wanted_event as
select unnest(event_types) as name from compliance.webhook_endpoint;
call platform.publish('compliance.shared_wanted_event');

-- Its id is the webhook-id.
create table compliance.webhook_delivery (
  id uuid primary key default platform.uuid7(),
  endpoint_id uuid not null references compliance.webhook_endpoint on delete cascade,
  event_type text not null,
  -- Ids alone.
  data jsonb not null,
  status text not null default 'PENDING' check (status in ('PENDING', 'DELIVERED', 'FAILED')),
  next_attempt_at timestamptz default now() check ((next_attempt_at is not null) = (status = 'PENDING')),
  -- Asked for by a person: tried once, and also while the endpoint is paused.
  is_manual boolean not null default false,
  created_at timestamptz not null default now()
);
create index on compliance.webhook_delivery (endpoint_id, id);
create index on compliance.webhook_delivery (endpoint_id, next_attempt_at) where status = 'PENDING';
create index on compliance.webhook_delivery (created_at);

create table compliance.webhook_attempt (
  id uuid primary key default platform.uuid7(),
  delivery_id uuid not null references compliance.webhook_delivery on delete cascade,
  duration_ms integer not null,
  -- In our own words: what a receiver answers is never kept.
  error text,
  created_at timestamptz not null default now()
);
create index on compliance.webhook_attempt (delivery_id);

grant delete on compliance.webhook_endpoint, compliance.webhook_delivery to talentflow_compliance;
