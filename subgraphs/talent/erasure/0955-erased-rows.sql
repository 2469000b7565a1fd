-- What is left of an erased person never again takes a value, nor returns to a pipeline.
create function talent.refuse_erased() returns trigger language plpgsql as $$
begin
  if not pg_has_role(session_user, 'talentflow_erasure', 'member') and exists (
    select from talent.candidate
    where id = (to_jsonb(old) ->> tg_argv[0])::uuid and erased_at is not null)
  then
    raise check_violation using constraint = 'candidate_erased';
  end if;
  return new;
end $$;

create trigger stays_erased before update on talent.candidate
for each row when (old.erased_at is not null) execute function talent.refuse_erased('id');

create trigger stays_erased
before update of status_key, deleted_at, cover_letter, source_note, expected_salary_amount on talent.application
for each row execute function talent.refuse_erased('candidate_id');

-- For `compliance`, whose people find a candidate by address without being able to browse them.
create view talent.candidate_address as
select lower(address) as address, candidate_id from talent.candidate_email;

-- When anything last passed between a candidate and the company, and what still calls for their data.
create view talent.candidate_activity as
select id, reference_code, display_name, erased_at,
  greatest(
    created_at,
    (select max(last_activity_at) from talent.application where candidate_id = candidate.id),
    (select max(created_at) from talent.document where candidate_id = candidate.id),
    -- Asking someone whether they may be kept must not itself keep them.
    (select max(created_at) from talent.message
      where candidate_id = candidate.id and source ->> 'name' is distinct from 'consentRenewal'),
    (select max(created_at) from talent.note where candidate_id = candidate.id),
    (select max(effective_at) from talent.consent_in_force where candidate_id = candidate.id)
  ) as last_activity_at,
  exists (
    select from talent.application where candidate_id = candidate.id and is_active and deleted_at is null
  ) as has_active_application,
  (select max(expires_at) from talent.consent_in_force where candidate_id = candidate.id) as consent_expires_at,
  (select max(created_at) from talent.message
    where candidate_id = candidate.id and source ->> 'name' = 'consentRenewal') as consent_asked_at,
  created_at,
  -- Those of the jobs applied to, or else of the candidate's own location.
  coalesce(
    (select array_agg(coalesce(jurisdiction_key, 'default'))
      from talent.application join hiring.shared_job job on job.id = job_id
      left join identity.shared_jurisdiction_history held
        on held.location_id = job.location_id and during @> application.created_at
      where candidate_id = candidate.id),
    (select array_agg(coalesce(jurisdiction_key, 'default')) from identity.shared_jurisdiction_history held
      where held.location_id = candidate.location_id and during @> candidate.created_at),
    '{default}') as jurisdictions
from talent.candidate where merged_into_id is null;

grant select on talent.candidate_address, talent.candidate_activity to talentflow_compliance;
