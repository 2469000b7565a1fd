-- A saved question. It holds no figures: whoever runs it gets those that they may see.
create table intelligence.report (
  id uuid primary key default platform.uuid7(),
  owner_id uuid not null references identity.app_user,
  name text not null,
  -- The arguments of `metric`.
  question jsonb not null,
  chart_type text not null check (chart_type in ('BAR', 'LINE', 'TABLE')),
  measure_key text,
  is_shared boolean not null,
  -- {cadence, format, recipientIds}
  schedule jsonb,
  next_delivery_at timestamptz check ((next_delivery_at is null) = (schedule is null)),
  created_at timestamptz not null default now()
);
create unique index report_name_unique on intelligence.report (owner_id, platform.fold(name));
call platform.count_versions('intelligence.report', 'next_delivery_at');
call compliance.audit('intelligence.report', '{question, chart_type, schedule}', '{next_delivery_at}');

create table intelligence.report_run (
  id uuid primary key default platform.uuid7(),
  report_id uuid not null references intelligence.report,
  run_for_id uuid not null references identity.app_user,
  -- As it was asked, since the report may be changed.
  question jsonb not null,
  format text not null check (format in ('CSV', 'XLSX')),
  is_scheduled boolean not null,
  async_job_id uuid,
  file_id uuid,
  -- {from, to, asOf, scopeApplied, rowCount}
  result jsonb,
  -- By permission, the ids of the scopes that the file draws on; null is the whole workspace.
  drawn_on jsonb not null default '{}',
  created_at timestamptz not null default now()
);
create index on intelligence.report_run (report_id, run_for_id);
call compliance.audit(
  'intelligence.report_run', '{question, format}', '{async_job_id, file_id, result, drawn_on}');

grant delete on intelligence.report, intelligence.report_run to talentflow_intelligence;

create view intelligence.shared_report_delivery as
select report_id, run_for_id as user_id, name
from intelligence.report_run join intelligence.report on report.id = report_id
where is_scheduled and (is_shared or owner_id = run_for_id);
call platform.publish('intelligence.shared_report_delivery');
