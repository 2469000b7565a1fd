create table compliance.retention_policy (
  id uuid primary key default platform.uuid7(),
  months integer not null check (months > 0),
  created_at timestamptz not null default now()
);
create unique index only_one_retention_policy on compliance.retention_policy ((true));
insert into compliance.retention_policy (months) values (24);
call platform.count_versions('compliance.retention_policy');
call compliance.audit('compliance.retention_policy', '{months}');

create view compliance.shared_retention_policy as select months from compliance.retention_policy;
call platform.publish('compliance.shared_retention_policy');

-- Who is due under a rule: nobody who is in the running, on hold, or has agreed to be kept longer.
create function compliance.due_after(months integer) returns table (id uuid) language sql stable as $$
  select activity.id from talent.candidate_activity activity
  -- Activity never predates the record, and asking that first spares the rest for most rows.
  where created_at <= now() - make_interval(months => months)
    and last_activity_at <= now() - make_interval(months => months)
    and erased_at is null and consent_expires_at is null and not has_active_application
    and not exists (select from compliance.hold_in_force where survivor_id = activity.id)
$$;

create view compliance.data_subject as
select activity.*,
  greatest(last_activity_at + make_interval(months => months), consent_expires_at) as due_at
from talent.candidate_activity activity, compliance.retention_policy;

-- Null while an application is running.
create view compliance.shared_retention_due as
select id as candidate_id, case when not has_active_application then due_at end as due_at
from compliance.data_subject where erased_at is null;
call platform.publish('compliance.shared_retention_due');
