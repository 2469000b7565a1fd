-- Applications, arrivals and jobs whose facts may be out of date; null stands for all of them. It
-- has no unique key, so that no writer waits for another.
create table intelligence.analytics_change (subject_id uuid, is_job boolean not null default false);

create table intelligence.analytics_freshness (
  -- Everything that happened before this is counted.
  as_of timestamptz not null,
  refreshed_at timestamptz not null
);
insert into intelligence.analytics_freshness values (now(), now());
insert into intelligence.analytics_change values (null, true);

create function intelligence.note_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  execute format('insert into intelligence.analytics_change select %s, %s', tg_argv[0], tg_argv[1])
  using coalesce(new, old);
  return null;
end $$;

do $$
declare
  watched record;
begin
  for watched in select * from (values
    ('talent.application', 'insert or update of stage_key, status_key, source_key, applied_at, deleted_at', '$1.id', false),
    ('talent.intake', 'insert or update of parse_status, resolved_at', '$1.id', false),
    ('intelligence.standing', 'update of score_id', '$1.application_id', false),
    ('hiring.offer', 'delete or update of status', '$1.application_id', false),
    ('hiring.application_assignment', 'insert or update', '$1.application_id', false),
    ('hiring.job_assignment', 'insert or update', '$1.job_id', true),
    ('hiring.job', 'update of department_id, location_id', '$1.id', true),
    ('talent.pipeline', 'insert or delete or update of steps', '$1.job_id', true)
  ) as watched (target, events, subject, is_job) loop
    execute format(
      'create trigger note_change after %s on %s for each row execute function intelligence.note_change(%L, %L)',
      watched.events, watched.target, watched.subject, watched.is_job::text);
  end loop;
end $$;

create trigger note_change after update on identity.workspace
for each row when (new.default_time_zone <> old.default_time_zone)
execute function intelligence.note_change('null', 'true');

-- Counts some of what has changed, and says whether that was all of it.
create function intelligence.refresh_analytics(batch_size integer default 2000) returns boolean
language plpgsql security definer set search_path = '' set jit = off
set plan_cache_mode = force_custom_plan set work_mem = '64MB' as $$
declare
  ids uuid[];
  facts intelligence.analytics_fact[];
begin
  perform platform.take_turns('analytics');

  with taken as (delete from intelligence.analytics_change where is_job returning subject_id)
  select array_agg(distinct subject_id) into ids from taken;
  if ids is not null then
    -- A job's rows are taken together, since they share their tallies.
    insert into intelligence.analytics_change
    select id from (
      select id, job_id from talent.application_course union all select id, job_id from talent.intake_course
    ) subject
    where job_id = any(ids) or array_position(ids, null) is not null order by job_id;
  end if;

  with taken as (
    delete from intelligence.analytics_change
    where ctid = any(array(select ctid from intelligence.analytics_change where not is_job limit batch_size))
    returning subject_id)
  select array_agg(subject_id) into ids from taken;
  if ids is not null then
    facts := array(select fact from intelligence.derive_facts(ids) fact);
    delete from intelligence.analytics_fact where subject_id = any(ids);
    insert into intelligence.analytics_fact select * from unnest(facts);
  end if;

  update intelligence.analytics_freshness set refreshed_at = clock_timestamp(),
    as_of = case when cardinality(ids) = batch_size then as_of else greatest(as_of, now()) end;
  return cardinality(ids) is distinct from batch_size;
end $$;
revoke execute on function intelligence.refresh_analytics from public;
grant execute on function intelligence.refresh_analytics to talentflow_intelligence;
