-- Every role that a person holds, held or will hold: where, and how they came by it. Work lends a
-- person the roles that they have now, so the access that it brings ends when those do.
create view policy.holding as
select held.*, role.key as role_key, role.label as role_label, role.permissions,
  role.is_by_assignment, role.works_as, role.hides_scores, application.job_id as parent_job_id,
  tstzrange(valid_from, valid_to) @> statement_timestamp() as is_current
from (
  select id, user_id, 'ROLE_GRANT' as origin, role_id, null as capacity, scope_type, scope_id,
    valid_from, valid_to, null as subject_type
  from policy.role_assignment
  union all
  select id, user_id, 'ACCESS_GRANT', role_id, null, scope_type, scope_id, valid_from, valid_to, subject_type
  from policy.access_grant
  union all
  select derived.id, user_id, origin, own.role_id, capacity, scope_type, scope_id, valid_from,
    case when valid_from >= own.valid_to then valid_from else least(derived.valid_to, own.valid_to) end,
    null
  from hiring.derived_access derived join policy.shared_capacity own using (user_id, capacity)
) held
join policy.role on role.id = held.role_id
left join talent.shared_application application
  on held.scope_type = 'JOB_APPLICATION' and application.id = held.scope_id;

create view policy.held_role as
select * from policy.holding
where is_current and user_id in (select id from identity.shared_user where is_active);
