create function compliance.arrivals_due(tried_key text default null, tried_months integer default null)
returns table (
  id uuid, rule_key text, display_name text, source_key text, standing text,
  last_activity_at timestamptz, due_at timestamptz
) language sql stable as $$
  select arrival.id, rule_key, display_name, source_key, standing,
    last_activity_at, last_activity_at + make_interval(months => months)
  from talent.unfiled_arrival arrival, compliance.rule_for('ARRIVALS', jurisdictions, tried_key, tried_months)
  where last_activity_at + make_interval(months => months) <= now() and not is_erased
    and not exists (
      select from compliance.hold_in_force join talent.arrival_likeness on candidate_id = survivor_id
      where intake_id = arrival.id)
$$;

-- The proof that arrivals were purged. Like an erasure, it has no free text.
create table compliance.arrival_purge (
  id uuid primary key default platform.uuid7(),
  intake_ids uuid[] not null,
  requested_by_id uuid not null references identity.app_user,
  requested_at timestamptz not null default now(),
  async_job_id uuid,
  receipt jsonb not null default '[]',
  erased_count integer,
  completed_at timestamptz
);
call compliance.audit('compliance.arrival_purge', '{intake_ids, receipt, erased_count}', '{async_job_id}');

create trigger only_a_person_erases before insert on compliance.arrival_purge
for each row execute function compliance.require_erasing_person();
