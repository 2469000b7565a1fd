-- The roles that people have been given and that have not run out, whether they are active or not.
create view policy.shared_role_holder as
select role_assignment.id, user_id, role.key as role_key, role.label as role_label, scope_type
from policy.role_assignment join policy.role on role.id = role_id
where tstzrange(valid_from, valid_to) @> statement_timestamp();
call platform.publish('policy.shared_role_holder');

create view policy.shared_role as select key, label, is_retired from policy.role;
call platform.publish('policy.shared_role');

-- Someone active must always be an administrator of the whole workspace, with no end date.
create function policy.keep_an_administrator() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- Two administrators who remove each other take turns here, and the second sees the first.
  perform platform.take_turns('administrators');

  if not exists (
    select from policy.role_assignment
    join policy.role on role.id = role_id and role.key = 'admin'
    join identity.app_user on app_user.id = user_id and is_active
    where scope_type = 'GLOBAL' and valid_from <= clock_timestamp() and valid_to is null
  ) then
    raise 'No administrator would remain' using errcode = 'check_violation', constraint = 'last_administrator';
  end if;
  return null;
end $$;

create trigger keep_an_administrator after update of is_active on identity.app_user
for each row when (not new.is_active) execute function policy.keep_an_administrator();

create trigger keep_an_administrator after update or delete on policy.role_assignment
for each row when (old.scope_type = 'GLOBAL') execute function policy.keep_an_administrator();

-- What each person can be assigned as, and by which of their roles.
create view policy.shared_capacity as
select role_assignment.id, user_id, role_id, valid_to, capacity
from policy.role_assignment join policy.role on role.id = role_id,
  unnest(case works_as
    when 'RECRUITER' then '{RECRUITER, HIRING_MANAGER, INTERVIEWER}'::text[]
    when 'HIRING_MANAGER' then '{HIRING_MANAGER, INTERVIEWER}'
    when 'INTERVIEWER' then '{INTERVIEWER}' end) capacity
where tstzrange(valid_from, valid_to) @> statement_timestamp();
call platform.publish('policy.shared_capacity');
