-- Who works on a job or an application, in which role, from when to when. A row is ended, never
-- deleted; one that is called off before it begins ends at its start.
create table hiring.job_assignment (
  id uuid primary key default platform.uuid7(),
  job_id uuid not null references hiring.job,
  user_id uuid not null references identity.app_user,
  role_key text not null,
  capacity text not null,
  valid_from timestamptz not null,
  valid_to timestamptz check (valid_to >= valid_from),
  assigned_by_id uuid references identity.app_user,
  reason text,
  end_reason text,
  created_at timestamptz not null default now(),
  constraint job_assignment_no_overlap exclude using gist (
    job_id with =, user_id with =, role_key with =, tstzrange(valid_from, valid_to) with &&),
  constraint job_has_one_primary_recruiter exclude using gist (
    job_id with =, tstzrange(valid_from, valid_to) with &&) where (role_key = 'primary_recruiter')
);
create index on hiring.job_assignment (job_id);
create index on hiring.job_assignment (user_id);
call identity.refer_to('assignment_role', 'hiring.job_assignment', 'role_key');
call compliance.audit('hiring.job_assignment', '{valid_from, valid_to}', ignoring => '{capacity}');
create trigger take_capacity before insert on hiring.job_assignment
for each row execute function hiring.take_capacity_of_role();

create table hiring.application_assignment (
  id uuid primary key default platform.uuid7(),
  application_id uuid not null references talent.application,
  user_id uuid not null references identity.app_user,
  role_key text not null,
  capacity text not null,
  valid_from timestamptz not null,
  valid_to timestamptz check (valid_to >= valid_from),
  assigned_by_id uuid references identity.app_user,
  reason text,
  end_reason text,
  created_at timestamptz not null default now(),
  constraint application_assignment_no_overlap exclude using gist (
    application_id with =, user_id with =, role_key with =, tstzrange(valid_from, valid_to) with &&),
  constraint application_has_one_primary_recruiter exclude using gist (
    application_id with =, tstzrange(valid_from, valid_to) with &&) where (role_key = 'primary_recruiter')
);
create index on hiring.application_assignment (application_id);
create index on hiring.application_assignment (user_id);
call identity.refer_to('assignment_role', 'hiring.application_assignment', 'role_key');
call compliance.audit('hiring.application_assignment', '{valid_from, valid_to}', ignoring => '{capacity}');
create trigger take_capacity before insert on hiring.application_assignment
for each row execute function hiring.take_capacity_of_role();

-- History is not editable: all that can happen to a row is that it ends.
revoke update on hiring.job_assignment, hiring.application_assignment from talentflow_hiring;
grant update (valid_to, end_reason) on hiring.job_assignment, hiring.application_assignment to talentflow_hiring;

-- Both kinds, for reading. `is_live` says that the work itself is not over.
create view hiring.assignment as
select *, tstzrange(valid_from, valid_to) @> statement_timestamp() as is_current,
  valid_to is not null and valid_to <= greatest(valid_from, statement_timestamp()) as has_ended
from (
  select assigned.id, job_id as subject_id, job_id, null::uuid as application_id, user_id,
    role_key, capacity, valid_from, valid_to, assigned_by_id, reason, end_reason,
    job.closed_at is null as is_live
  from hiring.job_assignment assigned join hiring.job on job.id = job_id
  union all
  select assigned.id, application_id, application.job_id, application_id, user_id,
    role_key, capacity, valid_from, valid_to, assigned_by_id, reason, end_reason, application.is_active
  from hiring.application_assignment assigned
  join talent.shared_application application on application.id = application_id
) both_kinds;

-- Who is on what at this moment. `application_id` is null for the job as a whole.
create view hiring.shared_assignment as
select id, subject_id, job_id, application_id, user_id, role_key, capacity
from hiring.assignment where is_current;
call platform.publish('hiring.shared_assignment');

-- An application's recruiter is its own primary recruiter, or else its job's.
create view hiring.shared_application_recruiter as
select application.id as application_id, coalesce(own.user_id, of_job.user_id) as user_id
from talent.shared_application application
left join hiring.application_assignment own on own.application_id = application.id
  and own.role_key = 'primary_recruiter' and tstzrange(own.valid_from, own.valid_to) @> statement_timestamp()
left join hiring.job_assignment of_job on of_job.job_id = application.job_id
  and of_job.role_key = 'primary_recruiter' and tstzrange(of_job.valid_from, of_job.valid_to) @> statement_timestamp();
call platform.publish('hiring.shared_application_recruiter');

-- The access that follows from an assignment. It is one part of hiring.derived_access.
create view hiring.assignment_access as
select id, user_id, 'JOB_ASSIGNMENT' as origin, capacity,
  case when application_id is null then 'JOB' else 'JOB_APPLICATION' end as scope_type,
  subject_id as scope_id, valid_from, valid_to
from hiring.assignment;
