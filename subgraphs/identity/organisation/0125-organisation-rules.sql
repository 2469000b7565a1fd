alter table identity.department add foreign key (head_id) references identity.app_user;

do $$
declare
  listed text;
begin
  foreach listed in array '{reference_value, business_unit, department, region, location}'::text[] loop
    execute format(
      'create trigger key_never_changes before update of key or delete or truncate on identity.%I
       for each statement execute function platform.refuse_change()', listed);
  end loop;
end $$;

create function identity.refuse_department_cycle() returns trigger
language plpgsql set search_path = '' as $$
begin
  -- Two moves that are each harmless can close a loop together, so they take turns.
  perform platform.take_turns('organisation');

  if exists (
    select from identity.department_scope where department_id = new.parent_id and scope_id = new.id
  ) then
    raise check_violation using constraint = 'department_cycle';
  end if;
  return null;
end $$;

create trigger department_cycle after update of parent_id on identity.department
for each row when (new.parent_id is not null) execute function identity.refuse_department_cycle();

-- The share lock makes a deactivation wait for this transaction, and then see its row.
create function identity.refuse_inactive_parent() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  is_allowed boolean;
begin
  execute format('select is_active from %s where id = ($1).%I for share', tg_argv[0], tg_argv[1])
  into is_allowed using new;

  if not is_allowed then raise check_violation using constraint = tg_name; end if;
  return null;
end $$;

create function identity.refuse_live_children() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  is_in_use boolean;
begin
  execute format('select exists (select from %s where %I = $1 and %I::text = any(%L))', variadic tg_argv)
  into is_in_use using new.id;

  if is_in_use then raise check_violation using constraint = tg_name; end if;
  return null;
end $$;

-- Holds, from both sides, that a live row of `child` refers only to an active row of `parent`.
-- `in_use` names the constraint that deactivating breaks, and PARENT_inactive the other.
create procedure identity.keep_active(
  parent regclass, child regclass, reference name, in_use name,
  live_column name default 'is_active', live_values text[] default '{true}'
) language plpgsql as $$
begin
  execute format(
    'create trigger %4$I after update of is_active on %1$s for each row when (not new.is_active)
       execute function identity.refuse_live_children(%2$L, %3$L, %5$L, %6$L);
     create trigger %7$I after insert or update of %3$I, %5$I on %2$s
       for each row when (new.%3$I is not null and new.%5$I::text = any(%6$L))
       execute function identity.refuse_inactive_parent(%1$L, %3$L)',
    parent, child, reference, in_use, live_column, live_values,
    split_part(parent::text, '.', 2) || '_inactive');
end $$;

call identity.keep_active(
  'identity.business_unit', 'identity.department', 'business_unit_id', 'business_unit_has_active_departments');
call identity.keep_active(
  'identity.department', 'identity.department', 'parent_id', 'department_has_active_departments');
call identity.keep_active(
  'identity.department', 'identity.app_user', 'department_id', 'department_has_active_users');
call identity.keep_active(
  'identity.region', 'identity.location', 'region_id', 'region_has_active_locations');
