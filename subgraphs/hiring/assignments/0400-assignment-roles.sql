-- Each role has a capacity, which says what access it brings and never changes.
call identity.seed_vocabulary('assignment_role', '{
  {primary_recruiter, Primary recruiter}, {supporting_recruiter, Supporting recruiter},
  {sourcer, Sourcer}, {coordinator, Coordinator}, {hiring_manager, Hiring manager},
  {interviewer, Interviewer}}');

update identity.reference_value
set attributes = jsonb_build_object('capacity', case key
  when 'hiring_manager' then 'HIRING_MANAGER' when 'interviewer' then 'INTERVIEWER' else 'RECRUITER' end)
where vocabulary = 'assignment_role';

-- Every request reads its caller's assignments, so each keeps its capacity and spares a join.
create function hiring.take_capacity_of_role() returns trigger
language plpgsql set search_path = '' as $$
begin
  select attributes ->> 'capacity' into new.capacity from identity.shared_reference_value
  where vocabulary = 'assignment_role' and key = new.role_key;
  return new;
end $$;
