-- A fact is one thing that happened to one application or arrival, which has at most one of each
-- kind and key. So a number of facts is a number of people, and the floor can be held against it.
create table intelligence.analytics_fact (
  subject_id uuid not null,
  kind text not null,
  key text not null,
  value numeric,
  config_version_id uuid,
  moment timestamptz not null,
  -- In the workspace's zone.
  day date not null,
  job_id uuid,
  department_id uuid,
  location_id uuid,
  recruiter_id uuid,
  source_key text not null
);
create index on intelligence.analytics_fact (subject_id);
create index on intelligence.analytics_fact (job_id, kind, day);

-- Facts counted by month for each job, and by day and by month for all the jobs of a department
-- and location. The latter grow with the organisation and not with its applications. Equal values
-- are counted together, so medians stay exact.
create table intelligence.analytics_tally (
  is_of_job boolean not null,
  job_id uuid,
  kind text not null,
  is_month boolean not null,
  day date not null,
  department_id uuid,
  location_id uuid,
  recruiter_id uuid,
  source_key text not null,
  key text not null,
  value numeric,
  config_version_id uuid,
  count integer not null,
  constraint one_tally unique nulls not distinct (
    job_id, kind, is_month, day, department_id, location_id, recruiter_id, source_key, key, value,
    config_version_id)
);
create index on intelligence.analytics_tally (kind, is_month, day) where not is_of_job;
create index on intelligence.analytics_tally (kind) where count = 0;

create view intelligence.analytics_count as
select * from intelligence.analytics_tally
union all
select true, job_id, kind, false, day, department_id, location_id, recruiter_id, source_key, key, value,
  config_version_id, 1
from intelligence.analytics_fact;

revoke insert, update on intelligence.analytics_fact, intelligence.analytics_tally
from talentflow_intelligence;

-- Tallies follow facts by trigger, so they also follow an erasure.
create function intelligence.tally_facts() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into intelligence.analytics_tally as tally
  select is_of_job, case when is_of_job then job_id end, kind, is_month,
    case when is_month then date_trunc('month', day::timestamp)::date else day end,
    department_id, location_id, recruiter_id, source_key, key, value, config_version_id,
    case tg_op when 'INSERT' then count(*) else -count(*) end
  from changed, (values (true, true), (false, true), (false, false)) as level (is_of_job, is_month)
  where job_id is not null or not is_of_job
  group by 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
  on conflict on constraint one_tally do update set count = tally.count + excluded.count;

  delete from intelligence.analytics_tally where count = 0;
  return null;
end $$;

create trigger tally_added after insert on intelligence.analytics_fact
referencing new table as changed for each statement execute function intelligence.tally_facts();
create trigger tally_removed after delete on intelligence.analytics_fact
referencing old table as changed for each statement execute function intelligence.tally_facts();

-- Two writers would take the tallies' locks in different orders.
create function intelligence.count_alone() returns trigger language plpgsql as $$
begin
  perform platform.take_turns('analytics');
  return null;
end $$;

create trigger count_alone before insert or delete on intelligence.analytics_fact
for each statement execute function intelligence.count_alone();
