-- A saved search. It holds no candidates: whoever opens it searches with their own access.
create table talent.segment (
  id uuid primary key default platform.uuid7(),
  owner_id uuid not null references identity.app_user,
  name text not null,
  q text,
  filter jsonb not null,
  is_shared boolean not null,
  created_at timestamptz not null default now()
);
create unique index segment_name_unique on talent.segment (owner_id, platform.fold(name));
grant delete on talent.segment to talentflow_talent;
call platform.count_versions('talent.segment');
call compliance.audit('talent.segment');

-- A person's last run of a segment, kept for a day.
create table talent.segment_run (
  id uuid primary key default platform.uuid7(),
  segment_id uuid not null references talent.segment on delete cascade,
  run_by_id uuid not null references identity.app_user,
  async_job_id uuid,
  candidate_count integer,
  created_at timestamptz not null default now()
);
create index on talent.segment_run (segment_id, run_by_id);
grant delete on talent.segment_run to talentflow_talent;
call compliance.audit('talent.segment_run', '{candidate_count}', '{async_job_id}');

-- Apart from its run, so that reading a run never loads its ids.
create table talent.segment_run_result (
  run_id uuid primary key references talent.segment_run on delete cascade,
  candidate_ids uuid[] not null
);
