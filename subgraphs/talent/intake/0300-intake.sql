create table talent.intake (
  -- What arrived. None of this ever changes: corrections belong to the resolution.
  id uuid primary key default platform.uuid7(),
  source_key text not null,
  -- The mailbox or webhook that it came by, and what the sender called the message.
  channel_id uuid,
  external_message_id text,
  job_id uuid references hiring.job,
  -- Two arrivals for one job are the same if this is: for an upload, the file's SHA-256.
  fingerprint text not null,
  payload jsonb not null,
  -- What the sender said of the person. It counts for more than what is read from the CV.
  stated jsonb not null,
  submitted_by_id uuid references identity.app_user,
  received_at timestamptz not null default now(),

  -- What has become of it.
  state text not null check (state in (
    'RECEIVED', 'PARSING', 'PARSED', 'NEEDS_REVIEW',
    'RESOLVED_NEW_CANDIDATE', 'RESOLVED_EXISTING_CANDIDATE', 'REJECTED_UNUSABLE', 'QUARANTINED')),
  display_name text not null,
  doubts jsonb not null default '[]',
  parse_status text check (parse_status in ('SUCCEEDED', 'PARTIAL', 'FAILED')),
  parse_job_id uuid,
  -- Who chose "add to this job" for it.
  auto_resolve_by_id uuid references identity.app_user,
  resolved_at timestamptz check (
    (resolved_at is null) = (state in ('RECEIVED', 'PARSING', 'PARSED', 'NEEDS_REVIEW'))),

  -- Who is looking at it.
  claimed_by_id uuid references identity.app_user,
  claim_expires_at timestamptz,
  assigned_to_id uuid references identity.app_user,
  snoozed_until timestamptz,

  constraint intake_arrives_once unique nulls not distinct (job_id, fingerprint)
);
create index on talent.intake (received_at, id);
create index on talent.intake (received_at, id) where resolved_at is null;
call identity.refer_to('source_channel', 'talent.intake', 'source_key');
-- A sender's id for a message can hold their name, and the log keeps ids in the clear.
call compliance.audit('talent.intake', '{state, parse_status, snoozed_until}', '{parse_job_id, external_message_id}');

create trigger arrival_never_changes
before update of id, source_key, channel_id, external_message_id, job_id, fingerprint, payload, stated,
  submitted_by_id, received_at
  or delete or truncate on talent.intake
for each statement execute function platform.refuse_change();

-- The files of one upload, so that one subscription can follow them all.
create table talent.intake_batch (
  id uuid primary key default platform.uuid7(),
  intake_ids uuid[] not null,
  created_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now()
);
create index on talent.intake_batch using gin (intake_ids);
call platform.append_only('talent.intake_batch');
