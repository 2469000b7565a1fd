-- No personal data: people are in the uploads until the import ends, and then in intake.
create table talent.candidate_import (
  id uuid primary key default platform.uuid7(),
  created_by_id uuid not null references identity.app_user,
  is_dry_run boolean not null,
  upload_id uuid not null,
  archive_ids uuid[] not null,
  code_page text,
  -- The field of each column, in order.
  mapping jsonb not null,
  date_order text check (date_order in ('DAY_FIRST', 'MONTH_FIRST')),
  job_id uuid references hiring.job,
  adds_candidates boolean not null,
  async_job_id uuid,
  row_count integer not null,
  -- These move with each chunk, in its transaction. Their sum is where the next attempt goes on.
  taken_count integer not null default 0,
  repeat_count integer not null default 0,
  refused_count integer not null default 0,
  cv_count integer not null default 0,
  unmatched_cv_count integer not null default 0,
  created_at timestamptz not null default now(),
  check (taken_count + repeat_count + refused_count <= row_count)
);
create index on talent.candidate_import (created_by_id, id);
call compliance.audit(
  'talent.candidate_import', '{is_dry_run, adds_candidates, row_count}',
  '{async_job_id, taken_count, repeat_count, refused_count, cv_count, unmatched_cv_count}');

create table talent.import_remark (
  import_id uuid references talent.candidate_import,
  line integer,
  is_refusal boolean not null,
  -- It never quotes a cell.
  message text not null,
  primary key (import_id, line)
);

-- File names are personal data. They go after a day, and with any erasure.
create table talent.import_unmatched_cvs (
  import_id uuid primary key references talent.candidate_import,
  filenames text[] not null,
  created_at timestamptz not null default now()
);
grant delete on talent.import_unmatched_cvs to talentflow_talent;

create index on talent.intake (fingerprint) where source_key = 'import';
create index on talent.intake ((payload ->> 'importId')) where source_key = 'import';
