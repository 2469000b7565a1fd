-- A pool scored against a job, with all that it was scored by.
create table intelligence.rematch (
  id uuid primary key default platform.uuid7(),
  talent_pool_id uuid not null references talent.pool,
  job_id uuid not null references hiring.job,
  job_version_id uuid not null references hiring.job_version,
  config_version_id uuid not null references intelligence.scoring_config_version,
  vocabulary_revision_id uuid not null references intelligence.vocabulary_revision,
  result_limit integer not null,
  requested_by_id uuid not null references identity.app_user,
  is_cut_short boolean not null default false,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
create index on intelligence.rematch (talent_pool_id, id);
call compliance.audit('intelligence.rematch', '{result_limit}');

-- It names the CV rather than the candidate, so it follows a merge and its reversal by itself.
create table intelligence.rematch_result (
  rematch_id uuid not null references intelligence.rematch,
  document_id uuid not null,
  -- The same id, until erasure deletes the CV. A run that read it just before can then store nothing.
  held_document_id uuid references talent.document on delete set null,
  overall double precision not null,
  band text not null,
  explanation json not null,
  primary key (rematch_id, document_id)
);
create index on intelligence.rematch_result (document_id);
create index on intelligence.rematch_result (held_document_id);
