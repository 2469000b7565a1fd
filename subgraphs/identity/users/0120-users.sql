-- A member of staff. They are deactivated, never deleted: history and the audit log name them.
create table identity.app_user (
  id uuid primary key default platform.uuid7(),
  email text not null,
  display_name text not null,
  job_title text,
  department_id uuid references identity.department,
  manager_id uuid references identity.app_user,
  -- Null follows the browser, as does the locale.
  time_zone text,
  locale text,
  avatar_url text,
  is_active boolean not null default true,
  deactivated_at timestamptz check ((deactivated_at is null) or not is_active),
  last_signed_in_at timestamptz,
  created_at timestamptz not null default now()
);
create unique index user_email_unique on identity.app_user (lower(email));
call platform.count_versions('identity.app_user', ignoring => 'last_signed_in_at');
call compliance.audit('identity.app_user', ignoring => '{last_signed_in_at}');

create function identity.refuse_manager_cycle() returns trigger
language plpgsql set search_path = '' as $$
begin
  -- Two changes that are each harmless can close a loop together, so they take turns.
  perform platform.take_turns('managers');

  if exists (
    with recursive above as (
      select new.manager_id as id
      union
      select manager_id from identity.app_user join above using (id))
    select from above where id = new.id
  ) then
    raise 'The line of managers would loop' using errcode = 'check_violation', constraint = 'manager_cycle';
  end if;
  return null;
end $$;

create trigger manager_cycle after update of manager_id on identity.app_user
for each row when (new.manager_id is not null and new.manager_id is distinct from old.manager_id)
execute function identity.refuse_manager_cycle();

create view identity.shared_user as
select id, display_name, email, job_title, department_id, manager_id, time_zone, locale, is_active
from identity.app_user;
call platform.publish('identity.shared_user');

-- For giving someone work: says whether they are active, and keeps them so until the commit.
create function identity.hold_active_user(user_id uuid) returns boolean
language sql security definer set search_path = '' as $$
  select coalesce((select is_active from identity.app_user where id = user_id for share), false)
$$;
revoke execute on function identity.hold_active_user from public;
grant execute on function identity.hold_active_user to talentflow_service;
