-- For work that begins on an application, such as an assessment: says whether it is active, and keeps
-- it from ending until the caller's transaction does. Whatever follows its end then finds that work.
create function talent.hold_active_application(application_id uuid) returns boolean
language sql security definer set search_path = '' as $$
  select exists (
    select from talent.application
    where id = application_id and is_active and deleted_at is null for share)
$$;
revoke execute on function talent.hold_active_application from public;
grant execute on function talent.hold_active_application to talentflow_hiring;
