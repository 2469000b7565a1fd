-- A mailbox that is read, or a system that posts to us.
create table talent.intake_channel (
  id uuid primary key default platform.uuid7(),
  key text not null constraint channel_key_unique unique,
  label text not null,
  kind text not null check (kind in ('IMAP', 'GRAPH', 'WEBHOOK')),
  source_key text not null,
  settings jsonb not null check (settings ->> 'kind' = kind),
  sealed_secret text not null,
  is_enabled boolean not null default true,
  -- How far the mailbox has been read, in its own terms.
  cursor text,
  -- The provider asked us to wait.
  paused_until timestamptz,
  health text not null default 'UNTESTED' check (health in ('UNTESTED', 'WORKING', 'FAILING')),
  last_error text,
  checked_at timestamptz,
  created_at timestamptz not null default now()
);
call identity.refer_to('source_channel', 'talent.intake_channel', 'source_key');
call compliance.audit(
  'talent.intake_channel', '{key, label, kind, health}', '{cursor, paused_until, checked_at, last_error}');

alter table talent.intake add foreign key (channel_id) references talent.intake_channel;

create view talent.shared_channel_health as
select label, last_error from talent.intake_channel where is_enabled and health = 'FAILING';
call platform.publish('talent.shared_channel_health');

-- What a channel has dealt with, by keyed hashes of its ids and content.
create table talent.channel_receipt (
  channel_id uuid not null references talent.intake_channel,
  key text not null,
  intake_id uuid references talent.intake,
  primary key (channel_id, key)
);

create table talent.channel_run (
  id uuid primary key default platform.uuid7(),
  channel_id uuid not null references talent.intake_channel,
  started_at timestamptz not null,
  duration_ms integer not null,
  landed integer not null,
  repeats integer not null,
  replies integer not null,
  ignored integer not null,
  failed integer not null,
  error text
);
create index on talent.channel_run (channel_id, id);
grant delete on talent.channel_run to talentflow_talent;

-- What came and could not become an intake. Its summary and file go once it is settled.
create table talent.intake_dead_letter (
  id uuid primary key default platform.uuid7(),
  channel_id uuid not null references talent.intake_channel,
  key text not null,
  summary text,
  file_id uuid references platform.file,
  code text not null,
  message text not null,
  attempts integer not null default 1,
  status text not null default 'WAITING' check (status in ('WAITING', 'RECOVERED', 'DISMISSED')),
  created_at timestamptz not null default now(),
  unique (channel_id, key),
  check (status = 'WAITING' or (summary is null and file_id is null))
);
call compliance.audit('talent.intake_dead_letter', '{code, status, attempts}');

-- The person's name and the colleague's note are on the intake.
create table talent.referral (
  id uuid primary key default platform.uuid7(),
  intake_id uuid not null unique references talent.intake,
  referrer_id uuid not null references identity.app_user,
  created_at timestamptz not null default now()
);
create index on talent.referral (referrer_id, id);
call platform.append_only('talent.referral');
call compliance.audit('talent.referral');
