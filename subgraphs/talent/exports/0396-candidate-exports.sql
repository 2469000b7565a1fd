create table talent.candidate_export (
  id uuid primary key default platform.uuid7(),
  format text not null check (format in ('CSV', 'XLSX')),
  -- A search can name people, so it is kept only until the job has ended.
  criteria jsonb,
  requested_by_id uuid not null references identity.app_user,
  async_job_id uuid,
  -- The file is never claimed, so the file store sweeps it away after a day.
  file_id uuid,
  row_count integer,
  created_at timestamptz not null default now()
);
call compliance.audit(
  'talent.candidate_export', '{format, row_count}', '{criteria, async_job_id, file_id}');

-- Whom the file holds, so that erasing any of them destroys it. It is written a page at a time.
create table talent.candidate_export_page (
  export_id uuid references talent.candidate_export on delete cascade,
  position integer,
  candidate_ids uuid[] not null,
  primary key (export_id, position)
);
