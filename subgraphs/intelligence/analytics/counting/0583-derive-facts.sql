create function intelligence.days_of(span interval) returns numeric language sql immutable
return round(greatest(extract(epoch from span), 0) / 86400);

create function intelligence.round_to_digits(amount numeric, digits integer) returns numeric
language sql immutable
return case when amount > 0 then trim_scale(round(amount, digits - 1 - floor(log(amount))::integer)) else 0 end;

-- What history says of some applications and arrivals. Every metric's meaning starts here.
create function intelligence.derive_facts(ids uuid[]) returns setof intelligence.analytics_fact
language sql stable as $$
  with application as materialized (
    select * from talent.application_course where id = any(ids)
  ),
  step as materialized (
    select * from talent.shared_job_stage where job_id in (select job_id from application)
  ),
  stay as materialized (
    select application.id, application.job_id, stay.stage_key, stay.valid_from, step.position, step.sla_days,
      stage.order_index, stage.is_terminal, coalesce(stay.valid_to, ended_at) as left_at,
      -- Time spent ended, before being reopened, was spent in no stage.
      coalesce(stay.valid_to, ended_at) - stay.valid_from - coalesce((
        select sum(least(pause.valid_to, stay.valid_to) - greatest(pause.valid_from, stay.valid_from))
        from talent.application_pause pause
        where pause.application_id = application.id and pause.valid_to > stay.valid_from
          and pause.valid_from < coalesce(stay.valid_to, 'infinity')), '0') as span
    from application
    join talent.application_stay stay on stay.application_id = application.id and stay.application_id = any(ids)
    join talent.shared_stage stage on stage.key = stay.stage_key
    left join step on step.job_id = application.job_id and step.stage_key = stay.stage_key
  ),
  -- A hire that was taken back never reached the last stage.
  furthest as (
    select distinct on (id) id, stage_key from stay where not is_terminal
    order by id, position desc nulls last, order_index desc
  ),
  first_stay as (
    select distinct on (id) * from stay order by id, valid_from, left_at
  ),
  offer as materialized (
    select distinct on (application_id) * from hiring.offer_outcome
    where application_id = any(ids) order by application_id, ended_at desc
  ),
  of_application (id, kind, key, value, config_version_id, moment) as (
    select id, 'applied',
      case status_key when 'hired' then '' else coalesce(furthest.stage_key, application.stage_key) end,
      (ended_at is null)::integer::numeric, null::uuid, applied_at
    from application left join furthest using (id)
    union all
    select id, 'hired', '', intelligence.days_of(ended_at - applied_at), null, ended_at
    from application where status_key = 'hired'
    union all
    select id, 'stayed', stage_key, intelligence.days_of(sum(span)), null, max(left_at)
    from stay where not is_terminal group by id, stage_key having every(left_at is not null)
    union all
    select id, 'answered', case when span > make_interval(days => sla_days) then 'late' else 'in_time' end,
      intelligence.days_of(span), null, left_at
    from first_stay where left_at is not null
    union all
    select application.id, 'score', standing.band, null, score.config_version_id, applied_at
    from application
    join intelligence.standing on standing.application_id = application.id and standing.application_id = any(ids)
    join intelligence.score on score.id = standing.score_id
    union all
    select application_id, 'offer', outcome, null, null, ended_at from offer
    union all
    -- Only erasure deletes an offer. How it ended still counts; what it paid does not.
    select subject_id, kind, key, null, null, moment from intelligence.analytics_fact
    where subject_id = any(ids) and kind = 'offer' and subject_id not in (select application_id from offer)
    union all
    select application_id, 'pay', currency_code, intelligence.round_to_digits(base_amount, 3), null, ended_at
    from offer where outcome = 'accepted'
  ),
  fact as (
    select of_application.*, job_id, source_key from of_application join application using (id)
    union all
    select id, said.kind, said.key, said.value, null, said.moment, job_id, source_key
    from talent.intake_course, lateral (values
      ('arrived', coalesce(lower(parse_status), ''), null, received_at),
      ('triaged', '', intelligence.round_to_digits(
        round(extract(epoch from resolved_at - received_at) / 3600, 1), 2), resolved_at)
    ) as said (kind, key, value, moment)
    where id = any(ids) and said.moment is not null
  ),
  led as materialized (
    select * from hiring.recruiter_period
    where subject_id = any(ids || array(select distinct job_id from fact))
  )
  select fact.id, kind, key, value, config_version_id, moment,
    (moment at time zone coalesce((select default_time_zone from identity.shared_workspace), 'UTC'))::date,
    job_id, job.department_id, job.location_id, coalesce(own.user_id, of_job.user_id), source_key
  from fact
  left join hiring.shared_job job on job.id = job_id
  -- Credit goes to whoever was the primary recruiter then, so a hand-over moves no past figure.
  left join led own on own.subject_id = fact.id
    and own.valid_from <= moment and moment < coalesce(own.valid_to, 'infinity')
  left join led of_job on of_job.subject_id = job_id
    and of_job.valid_from <= moment and moment < coalesce(of_job.valid_to, 'infinity')
$$;
revoke execute on function intelligence.derive_facts from public;
