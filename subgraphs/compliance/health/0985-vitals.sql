-- For the health screen and for /metrics. Each count is answered from a partial index.
create view compliance.vitals as
select
  (select count(*) from platform.async_job where status = 'QUEUED' and run_at <= now()) as queued_jobs,
  (select coalesce(extract(epoch from now() - min(run_at)), 0)::int8 from platform.async_job
    where status = 'QUEUED' and run_at <= now()) as queue_age_seconds,
  (select count(*) from platform.async_job where status = 'DEAD_LETTER') as dead_letters,
  (select count(*) from intelligence.shared_paused_provider) as paused_model_providers,
  (select count(*) from compliance.audit_unsealed) as unsealed_events,
  coalesce((select extract(epoch from now() - occurred_at)::int8 from compliance.audit_event
    where id = (select event_id from compliance.audit_unsealed order by event_id limit 1)), 0)
    as unsealed_age_seconds,
  (select count(*) from compliance.audit_event where actor_unknown) as unknown_actor_events,
  (select count(*) from compliance.audit_event where source_service = 'unknown') as unknown_source_events,
  -- A sound period does not clear a problem found elsewhere. Only a check of the whole log does.
  (select count(*) from (
    select from compliance.audit_verification where not is_intact and id >= all(
      select id from compliance.audit_verification where is_whole order by id desc limit 1)
    limit 1) found) as audit_chain_broken;
call platform.publish('compliance.vitals');
