create table intelligence.ai_provider (
  id uuid primary key default platform.uuid7(),
  name text not null,
  kind text not null check (kind in ('ANTHROPIC', 'OPENAI_COMPATIBLE')),
  base_url text not null,
  -- Null for an endpoint that needs no key.
  sealed_secret text,
  -- Names, each with its prices.
  models jsonb not null,
  timeout_seconds integer not null check (timeout_seconds > 0),
  -- The circuit breaker. It is kept here so that every process sees the same one.
  failures_in_row integer not null default 0,
  paused_until timestamptz,
  created_at timestamptz not null default now()
);
create unique index ai_provider_name_is_unique on intelligence.ai_provider (lower(name));
grant delete on intelligence.ai_provider to talentflow_intelligence;
call platform.count_versions('intelligence.ai_provider', 'failures_in_row, paused_until');
call compliance.audit(
  'intelligence.ai_provider', '{name, kind, base_url, models, timeout_seconds}', '{failures_in_row, paused_until}');

create view intelligence.shared_paused_provider as
select id from intelligence.ai_provider where paused_until > now();
call platform.publish('intelligence.shared_paused_provider');
