-- For analytics alone, which shows pay only as the median of ten people or more.

create view hiring.job_open_period as
select subject_id as job_id, valid_from, valid_to, opened_at
from hiring.job_status_history join hiring.job on job.id = subject_id where value = 'open';

-- What was backdated to before a job had a recruiter belongs to its first.
create view hiring.recruiter_period as
with led as not materialized (
  select * from hiring.job_assignment
  where role_key = 'primary_recruiter' and valid_to is distinct from valid_from)
select job_id as subject_id, user_id,
  case when valid_from = min(valid_from) over (partition by job_id) then '-infinity' else valid_from end as valid_from,
  valid_to
from led
union all
select application_id, user_id, valid_from, valid_to
from hiring.application_assignment where role_key = 'primary_recruiter';

-- A draft that was withdrawn was never an offer to anyone.
create view hiring.offer_outcome as
select application_id, lower(status) as outcome, ended.valid_from as ended_at,
  coalesce(reporting ->> 'currencyCode', currency_code) as currency_code,
  coalesce((reporting ->> 'baseAmount')::numeric, base_amount) as base_amount
from hiring.offer
join hiring.offer_version version on version.id = current_version_id
join hiring.offer_status_history ended on ended.subject_id = offer.id and ended.valid_to is null
where status in ('ACCEPTED', 'DECLINED', 'WITHDRAWN', 'EXPIRED') and exists (
  select from hiring.offer_status_history where subject_id = offer.id and value = 'ISSUED');

grant select on hiring.job_open_period, hiring.recruiter_period, hiring.offer_outcome
to talentflow_intelligence;
