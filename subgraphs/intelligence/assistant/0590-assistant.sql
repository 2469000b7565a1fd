create table intelligence.assistant_conversation (
  id uuid primary key default platform.uuid7(),
  user_id uuid not null references identity.app_user,
  title text,
  created_at timestamptz not null default now(),
  last_message_at timestamptz not null default now(),
  deleted_at timestamptz
);
create index on intelligence.assistant_conversation (user_id, last_message_at);
call compliance.audit('intelligence.assistant_conversation', '{}', '{last_message_at}');

-- No trigger audits it: a streamed answer changes many times, and is one `assistant.answered` event.
create table intelligence.assistant_message (
  id uuid primary key default platform.uuid7(),
  conversation_id uuid not null references intelligence.assistant_conversation,
  position bigint generated always as identity,
  role text not null check (role in ('USER', 'ASSISTANT')),
  question_id uuid unique references intelligence.assistant_message on delete cascade,
  status text not null default 'DONE' check (status in ('ANSWERING', 'DONE', 'FAILED')),
  content text not null default '',
  citations jsonb not null default '[]',
  tool_invocations jsonb not null default '[]',
  choices jsonb not null default '[]',
  -- What the next question may build on.
  thread jsonb,
  refusal_reason text,
  is_degraded boolean not null default false,
  ai_run_id uuid references intelligence.ai_run,
  latency_ms integer,
  suggestion_id uuid,
  rating text check (rating in ('UP', 'DOWN')),
  feedback_note text,
  created_at timestamptz not null default now(),
  check ((role = 'ASSISTANT') = (question_id is not null))
);
create index on intelligence.assistant_message (conversation_id, position);
create index on intelligence.assistant_message (created_at) where status = 'ANSWERING';
grant delete on intelligence.assistant_message to talentflow_intelligence;

-- The access that an answer rests on. It is shown only while its reader still has all of it.
create table intelligence.assistant_source (
  message_id uuid not null references intelligence.assistant_message on delete cascade,
  kind text not null check (kind in ('CANDIDATE', 'APPLICATION', 'JOB', 'OWN_WORK', 'SCOPE')),
  -- Null for the scope that is the whole workspace.
  subject_id uuid,
  permission text not null,
  unique nulls not distinct (message_id, kind, subject_id, permission)
);
create index on intelligence.assistant_source (subject_id);
