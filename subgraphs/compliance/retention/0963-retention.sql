create table compliance.retention_rule (
  id uuid primary key default platform.uuid7(),
  covers text not null check (covers in ('CANDIDATES', 'ARRIVALS')),
  -- Null for the default, which holds wherever no other does.
  jurisdiction_key text,
  months integer not null check (months > 0),
  created_at timestamptz not null default now(),
  constraint one_rule_per_jurisdiction unique nulls not distinct (covers, jurisdiction_key)
);
insert into compliance.retention_rule (covers, months) values ('CANDIDATES', 24), ('ARRIVALS', 24);
call identity.refer_to('jurisdiction', 'compliance.retention_rule', 'jurisdiction_key');
call platform.count_versions('compliance.retention_rule');
call compliance.audit('compliance.retention_rule', '{covers, months}');
grant delete on compliance.retention_rule to talentflow_compliance;

create view compliance.shared_retention_rule as
select covers, coalesce(jurisdiction_key, 'default') as rule_key, months from compliance.retention_rule;
call platform.publish('compliance.shared_retention_rule');

-- The rule for a record in these jurisdictions. Of several the longest holds, since erasing cannot
-- be undone. A rule that is only being tried stands in for the one with its key.
create function compliance.rule_for(
  kind text, jurisdictions text[], tried_key text default null, tried_months integer default null
) returns table (rule_key text, months integer) language sql stable as $$
  with rules as (
    select rule_key, months from compliance.shared_retention_rule
    where covers = kind and rule_key is distinct from tried_key
    union all select tried_key, tried_months where tried_key is not null)
  select rule_key, months from rules
  where rule_key = any(jurisdictions)
    or rule_key = 'default' and not jurisdictions <@ array(select rule_key from rules)
  order by months desc, rule_key limit 1
$$;

-- Nobody is due who is in the running, on hold, or has agreed to be kept longer.
create function compliance.candidates_due(tried_key text default null, tried_months integer default null)
returns table (id uuid, rule_key text) language sql stable as $$
  select activity.id, rule_key
  from talent.candidate_activity activity, compliance.rule_for('CANDIDATES', jurisdictions, tried_key, tried_months)
  -- Activity never predates the record, and asking that first spares the rest for most rows.
  where created_at <= now() - make_interval(months => least(
      tried_months, (select min(months) from compliance.retention_rule where covers = 'CANDIDATES')))
    and last_activity_at + make_interval(months => months) <= now()
    and erased_at is null and consent_expires_at is null and not has_active_application
    and not exists (select from compliance.hold_in_force where survivor_id = activity.id)
$$;

create view compliance.data_subject as
select activity.*,
  greatest(
    (select last_activity_at + make_interval(months => months) from compliance.rule_for('CANDIDATES', jurisdictions)),
    consent_expires_at) as due_at
from talent.candidate_activity activity;

-- Null while an application is running.
create view compliance.shared_retention_due as
select id as candidate_id, case when not has_active_application then due_at end as due_at
from compliance.data_subject where erased_at is null;
call platform.publish('compliance.shared_retention_due');
