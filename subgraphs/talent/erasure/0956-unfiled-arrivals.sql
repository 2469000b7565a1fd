-- Arrivals that are on nobody's record, so that no candidate's erasure is sure to take them.
create view talent.unfiled_arrival as
select intake.id, display_name, source_key, fingerprint = 'erased ' || intake.id as is_erased,
  case
    when state = 'REJECTED_UNUSABLE' then 'DISCARDED'
    when state = 'QUARANTINED' then 'QUARANTINED'
    when submission.id is not null and confirmed_at is null then 'UNCONFIRMED'
    else 'WAITING'
  end as standing,
  greatest(
    received_at, resolved_at, confirmed_at,
    (select max(created_at) from talent.document where intake_id = intake.id)) as last_activity_at,
  array[coalesce(jurisdiction_key, 'default')] as jurisdictions
from talent.intake
left join talent.submission on submission.id = intake.id
left join hiring.shared_job job on job.id = intake.job_id
left join identity.shared_jurisdiction_history held on held.location_id = job.location_id and during @> received_at
where state not in ('RESOLVED_NEW_CANDIDATE', 'RESOLVED_EXISTING_CANDIDATE');

-- The address that each arrival gives first, in its form and in its CV, with the names beside them.
create view talent.arrival_address as
select intake.id as intake_id, address, stated ->> 'name' as stated_name, cv #>> '{name, value}' as read_name
from talent.intake
left join talent.document on document.intake_id = intake.id and document.type_key = 'cv'
left join talent.parse_result using (parse_attempt_id),
  unnest(array[lower(stated #>> '{emails, 0}'), lower(cv #>> '{emails, 0, value}')]) as address;

-- Whose an arrival may be, by its address or its CV. A hold on them keeps it too.
create view talent.arrival_likeness as
select intake_id, candidate_id from talent.arrival_address join talent.candidate_address using (address)
union all
select brought.intake_id, own.candidate_id
from talent.document brought join platform.file on file.id = brought.file_id
join platform.file same on same.sha256 = file.sha256
join talent.document own on own.file_id = same.id and own.type_key = 'cv';

grant select on talent.unfiled_arrival, talent.arrival_likeness to talentflow_compliance;
