-- Everything that a role can be limited to. `job_id` is the job of a job or of an application.
create view policy.scope as
select id, 'BUSINESS_UNIT' as type, label, is_active, null::uuid as job_id from identity.business_unit
union all
select id, 'DEPARTMENT', label, is_active, null from identity.shared_department
union all
select id, 'LOCATION', label, is_active, null from identity.shared_location
union all
select id, 'JOB', title || ' (' || reference_code || ')', true, id from hiring.shared_job
union all
-- A dynamic pool's members depend on who looks and on fields that many may edit, so it is no scope.
select id, 'TALENT_POOL', name, not is_archived, null from talent.shared_pool where not is_dynamic
union all
select application.id, 'JOB_APPLICATION', application.reference_code || ' for ' || job.title, true, job.id
from talent.shared_application application join hiring.shared_job job on job.id = job_id;
