-- What a link in a candidate's mail opens. Its token is this id and a signature, which is stored
-- nowhere, so a copy of the database opens nothing.
create table platform.candidate_token (
  id uuid primary key default gen_random_uuid(),
  purpose_key text not null,
  subject_id uuid not null,
  application_id uuid not null references talent.application,
  expires_at timestamptz not null,
  revoked_at timestamptz,
  -- When it did the one thing that it can do only once. It still opens its page.
  consumed_at timestamptz,
  created_at timestamptz not null default now()
);
create unique index on platform.candidate_token (purpose_key, subject_id) where revoked_at is null;
create index on platform.candidate_token (application_id);
grant select, insert, update on platform.candidate_token to talentflow_hiring, talentflow_talent;
call compliance.audit('platform.candidate_token');
