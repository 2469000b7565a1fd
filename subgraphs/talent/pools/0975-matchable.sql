-- The newest CV of each candidate who may be approached about another job, and scored for it.
create view talent.shared_matchable_cv as
select candidate.id as candidate_id, newest.id as document_id,
  parse_result.cv || newest.corrected_fields as cv, newest.created_at::date as received_on
from talent.candidate
cross join lateral (
  select * from talent.document
  where candidate_id = candidate.id and type_key = 'cv' and deleted_at is null and quarantined_at is null
  order by id desc limit 1) newest
join talent.parse_result using (parse_attempt_id)
where merged_into_id is null and erased_at is null and candidate.deleted_at is null
  and status_key <> 'do_not_contact'
  and not exists (
    select from talent.candidate_email email join talent.suppression on suppression.address = lower(email.address)
    where email.candidate_id = candidate.id and reason <> 'BOUNCED')
  and (
    select declines_scoring from talent.application where candidate_id = candidate.id
    order by created_at desc limit 1) is not true
  -- Someone who was never asked may be approached, or nobody could be asked.
  and (
    select count(distinct purpose) from talent.consent
    where candidate_id = candidate.id and purpose in ('RECRUITMENT', 'TALENT_POOL')
  ) = (
    select count(*) from talent.consent_in_force
    where candidate_id = candidate.id and purpose in ('RECRUITMENT', 'TALENT_POOL'))
  and (
    not exists (select from talent.consent where candidate_id = candidate.id and purpose = 'MARKETING')
    or (select count(*) from talent.consent_in_force where candidate_id = candidate.id and purpose <> 'RECRUITMENT') > 0)
  and ((select due_at from compliance.shared_retention_due where candidate_id = candidate.id) <= now()) is not true;
call platform.publish('talent.shared_matchable_cv');

-- Who is in a static pool, and who would be in a dynamic one if its segment found them.
create view talent.shared_pool_admission as
select pool.id as pool_id, candidate_id from talent.pool join talent.poolable using (purpose)
where is_dynamic or exists (
  select from talent.pool_member where pool_id = pool.id and candidate_id = poolable.candidate_id);
call platform.publish('talent.shared_pool_admission');
