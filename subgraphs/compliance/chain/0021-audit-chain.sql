-- An event's place in the hash chain. The event's own row is never touched.
create table compliance.audit_seal (
  position bigint primary key,
  event_id uuid not null unique references compliance.audit_event,
  -- Of the event alone, which tells an edited event from one that is out of order.
  digest text not null,
  hash text not null
);
call platform.append_only('compliance.audit_seal');
grant delete on compliance.audit_unsealed to talentflow_compliance;

create table compliance.audit_verification (
  id uuid primary key default platform.uuid7(),
  occurred_from timestamptz,
  occurred_to timestamptz check (occurred_from < occurred_to),
  check ((occurred_from is null) = (occurred_to is null)),
  is_whole boolean not null generated always as (occurred_from is null) stored,
  event_count bigint not null,
  checkpoint_count integer not null,
  problem jsonb,
  is_intact boolean not null generated always as (problem is null) stored,
  created_at timestamptz not null default now()
);
call platform.append_only('compliance.audit_verification');
call compliance.audit('compliance.audit_verification', '{occurred_from, occurred_to, event_count, checkpoint_count, problem}');
