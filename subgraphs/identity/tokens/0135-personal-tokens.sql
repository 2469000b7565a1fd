create table identity.personal_token (
  id uuid primary key default platform.uuid7(),
  user_id uuid not null references identity.app_user,
  name text not null,
  -- Its holder has the token itself, so a copy of this table reads nothing.
  token_hash text not null unique,
  last_characters text not null,
  -- Whoever copied the invitation that began the session in which it was made.
  copied_by_id uuid references identity.app_user,
  expires_at timestamptz not null,
  last_used_at timestamptz,
  revoked_at timestamptz,
  created_at timestamptz not null default now()
);
create index on identity.personal_token (user_id);
call compliance.audit('identity.personal_token',
  ignoring => '{token_hash, last_characters, last_used_at}');
