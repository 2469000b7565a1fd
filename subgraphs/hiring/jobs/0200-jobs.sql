create sequence hiring.job_number start 1001;

create table hiring.job (
  id uuid primary key default platform.uuid7(),
  reference_code text not null unique default 'JOB-' || nextval('hiring.job_number'),
  status_key text not null default 'draft'
    check (status_key in ('draft', 'open', 'on_hold', 'closed_filled', 'closed_cancelled')),
  department_id uuid not null references identity.department,
  current_version_id uuid not null,
  -- Copied from the current version, so that lists and scopes need no join.
  title text not null,
  location_id uuid references identity.location,
  created_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now(),
  opened_at timestamptz,
  closed_at timestamptz
);
-- With the id in them, these list a scope's jobs without reading the table.
create index on hiring.job (department_id, id);
create index on hiring.job (location_id, id);
call identity.keep_active('identity.department', 'hiring.job', 'department_id',
  'department_has_open_requisitions', 'status_key', '{open, on_hold}');
call identity.keep_active('identity.location', 'hiring.job', 'location_id',
  'location_has_open_requisitions', 'status_key', '{open, on_hold}');
call platform.count_versions('hiring.job');
call platform.keep_history('hiring.job', 'status_key', 'hiring.job_status_history');
call platform.keep_history('hiring.job', 'current_version_id', 'hiring.job_version_history');
call compliance.audit('hiring.job', '{reference_code, title}');

create table hiring.job_version (
  id uuid primary key default platform.uuid7(),
  job_id uuid not null references hiring.job,
  version_no integer not null,
  title text not null,
  description text not null,
  employment_type_key text not null,
  location_id uuid references identity.location,
  grade_key text,
  vacancies integer not null check (vacancies >= 1),
  salary_min numeric check (salary_min >= 0),
  salary_max numeric check (salary_max >= salary_min),
  salary_currency_code text check ((salary_currency_code is null) = (coalesce(salary_min, salary_max) is null)),
  custom_fields jsonb not null default '[]',
  effective_from timestamptz,
  content_hash text not null,
  change_reason text not null,
  created_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now(),
  unique (job_id, version_no),
  unique (job_id, id)
);
call identity.refer_to('employment_type', 'hiring.job_version', 'employment_type_key');
call identity.refer_to('grade', 'hiring.job_version', 'grade_key');
call platform.append_only('hiring.job_version');
call compliance.audit('hiring.job_version', '{version_no, title, vacancies, content_hash}');

-- A job and its first version refer to each other, so this is checked at commit.
alter table hiring.job
  add foreign key (id, current_version_id) references hiring.job_version (job_id, id)
  deferrable initially deferred;

create table hiring.job_requirement (
  id uuid primary key default platform.uuid7(),
  job_version_id uuid not null references hiring.job_version,
  position integer not null,
  kind text not null,
  label text not null,
  skill_key text,
  operator text not null,
  threshold_value double precision,
  unit text,
  is_mandatory boolean not null,
  weight double precision not null check (weight between 0 and 1),
  unique (job_version_id, position)
);
call platform.append_only('hiring.job_requirement');

create function hiring.check_weights() returns trigger language plpgsql as $$
begin
  if (select abs(sum(weight) - 1) > 0.0001001 from hiring.job_requirement where job_version_id = new.job_version_id) then
    raise check_violation using constraint = 'weights_sum_to_one';
  end if;
  return null;
end $$;

create constraint trigger weights_sum_to_one after insert on hiring.job_requirement
deferrable initially deferred for each row execute function hiring.check_weights();

create view hiring.shared_job as
select id, reference_code, title, status_key, department_id, location_id, current_version_id
from hiring.job;
call platform.publish('hiring.shared_job');

create view hiring.shared_job_version as
select id, job_id, version_no, title, description from hiring.job_version;
call platform.publish('hiring.shared_job_version');

create view hiring.shared_job_version_history as
select subject_id as job_id, value::uuid as job_version_id, valid_from from hiring.job_version_history;
call platform.publish('hiring.shared_job_version_history');

create view hiring.shared_job_requirement as select * from hiring.job_requirement;
call platform.publish('hiring.shared_job_requirement');

create view hiring.job_scope as
select id as job_id, id as scope_id from hiring.job
union all
select id, location_id from hiring.job where location_id is not null
union all
select job.id, scope.scope_id from hiring.job join identity.department_scope scope using (department_id);
call platform.publish('hiring.job_scope');

-- The plan of this join is kept, which spares every statement that has a scope from making it again.
-- A job that lies in two of the scopes is given twice.
create function hiring.jobs_in(scope_ids uuid[]) returns uuid[]
language plpgsql stable parallel safe set plan_cache_mode = force_generic_plan as $$
begin
  return array(select job_id from hiring.job_scope where scope_id = any(scope_ids));
end $$;

-- For adding an application: gives the version to pin, or null unless the job is open, and keeps
-- the job from closing until the caller's transaction ends.
create function hiring.hold_open_job(job_id uuid) returns uuid
language sql security definer set search_path = '' as $$
  select current_version_id from hiring.job where id = job_id and status_key = 'open' for share
$$;
revoke execute on function hiring.hold_open_job from public;
grant execute on function hiring.hold_open_job to talentflow_talent;
