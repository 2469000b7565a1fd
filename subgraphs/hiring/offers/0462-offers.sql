call identity.seed_vocabulary('pay_component', '{
  {bonus, Bonus}, {signing_bonus, Signing bonus}, {commission, Commission}, {equity, Equity},
  {allowance, Allowance}, {relocation, Relocation}}');

create table hiring.offer (
  id uuid primary key default platform.uuid7(),
  application_id uuid not null references talent.application,
  job_id uuid not null references hiring.job,
  status text not null default 'DRAFT' check (status in (
    'DRAFT', 'PENDING_APPROVAL', 'APPROVED', 'ISSUED', 'NEGOTIATING',
    'ACCEPTED', 'DECLINED', 'WITHDRAWN', 'EXPIRED')),
  current_version_id uuid not null,
  -- The version's, until it is extended.
  expiry_at timestamptz not null,
  letter_id uuid,
  issued_at timestamptz,
  issued_by_id uuid references identity.app_user check ((issued_by_id is null) = (issued_at is null)),
  responded_at timestamptz,
  -- Free text may name sums, so it is kept here, where it is withheld as pay is, and in no history.
  response_note text,
  withdrawal_reason text,
  created_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now()
);
create unique index one_live_offer on hiring.offer (application_id)
where status not in ('ACCEPTED', 'DECLINED', 'WITHDRAWN', 'EXPIRED');
create index on hiring.offer (application_id);
create index on hiring.offer (job_id);
create index on hiring.offer (created_at, id);
create index on hiring.offer (expiry_at) where status in ('ISSUED', 'NEGOTIATING');
call platform.count_versions('hiring.offer');
call platform.keep_history('hiring.offer', 'status', 'hiring.offer_status_history');
call compliance.audit('hiring.offer', '{status}');

create table hiring.offer_version (
  id uuid primary key default platform.uuid7(),
  offer_id uuid not null references hiring.offer,
  version_no integer not null,
  -- The job as it stood then, so that the position approved is the one offered.
  job_version_id uuid not null references hiring.job_version,
  base_amount numeric not null check (base_amount >= 0),
  currency_code text not null,
  -- [{componentKey, amount, currencyCode, frequency, isGuaranteed}]
  components jsonb not null,
  total_amount numeric not null,
  -- {currencyCode, baseAmount, totalAmount}
  reporting jsonb,
  exchange_rate_ids uuid[] not null,
  -- Why the salary lies outside the job's range, if it does.
  band_justification text,
  start_date date not null,
  probation_months integer,
  notice_period_days integer,
  employment_type_key text not null,
  grade_key text,
  location_id uuid references identity.location,
  reports_to_id uuid references identity.app_user,
  expiry_at timestamptz not null,
  special_terms text,
  change_reason text,
  created_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now(),
  -- In the zone that is furthest behind. The product holds it in the offer's own.
  constraint no_start_before_deadline
    check (start_date >= (expiry_at at time zone 'UTC' - interval '12 hours')::date),
  unique (offer_id, version_no),
  unique (offer_id, id)
);
call identity.refer_to('employment_type', 'hiring.offer_version', 'employment_type_key');
call identity.refer_to('grade', 'hiring.offer_version', 'grade_key');
call platform.append_only('hiring.offer_version');
call compliance.audit('hiring.offer_version', '{version_no}');

create table hiring.offer_letter (
  id uuid primary key default platform.uuid7(),
  offer_id uuid not null references hiring.offer,
  offer_version_id uuid not null references hiring.offer_version,
  template_id uuid not null references hiring.offer_template,
  -- The deadline that it states.
  expiry_at timestamptz not null,
  file_id uuid not null references platform.file,
  sha256 text not null,
  created_at timestamptz not null default now(),
  unique (offer_version_id, id)
);
create index on hiring.offer_letter (offer_id);
call platform.append_only('hiring.offer_letter');
call compliance.audit('hiring.offer_letter', '{sha256}');

-- An offer and its first version refer to each other, so this is checked at commit.
alter table hiring.offer
  add foreign key (id, current_version_id) references hiring.offer_version (offer_id, id)
    deferrable initially deferred,
  add foreign key (current_version_id, letter_id) references hiring.offer_letter (offer_version_id, id);

-- No rule, schedule or assistant can make an offer, whichever code it runs.
create function hiring.check_offer() returns trigger language plpgsql as $$
begin
  if new.status <> 'DRAFT' and new.current_version_id is distinct from old.current_version_id then
    raise check_violation using constraint = 'new_terms_start_as_a_draft';
  end if;
  if new.status is not distinct from old.status then
    return new;
  end if;

  if new.status in ('NEGOTIATING', 'ACCEPTED', 'DECLINED') and old.status not in ('ISSUED', 'NEGOTIATING') then
    raise check_violation using constraint = 'only_an_issued_offer_is_answered';
  end if;
  if new.status <> 'ISSUED' then
    return new;
  end if;

  if platform.setting('actor_kind') is distinct from 'user' or new.issued_by_id is null
    or platform.setting('actor_user_id')::uuid is distinct from new.issued_by_id then
    raise check_violation using constraint = 'only_a_person_issues';
  end if;
  if old.status <> 'APPROVED' or new.letter_id is null or not exists (
    select from hiring.approval where subject_id = new.current_version_id and state = 'APPROVED'
  ) then
    raise check_violation using constraint = 'only_an_approved_offer_is_issued';
  end if;
  return new;
end $$;

create trigger check_offer before insert or update of status, current_version_id on hiring.offer
for each row execute function hiring.check_offer();

create view hiring.shared_offer as
select id, application_id, job_id, status, current_version_id, expiry_at, issued_at, responded_at,
  created_by_id, created_at
from hiring.offer;
call platform.publish('hiring.shared_offer');

create view hiring.shared_live_offer as
select id, application_id from hiring.offer
where status not in ('ACCEPTED', 'DECLINED', 'WITHDRAWN', 'EXPIRED');
call platform.publish('hiring.shared_live_offer');

-- It tells what happened, and never the terms.
create view hiring.offer_timeline as
select changed.id, candidate_id, application_id, valid_from as occurred_at, 'offer' as kind,
  case value
    when 'DRAFT' then case when earlier is null then 'Offer drafted' else 'Offer back in draft' end
    when 'PENDING_APPROVAL' then 'Offer sent for approval'
    when 'NEGOTIATING' then 'Asked to discuss the offer'
    else 'Offer ' || lower(value)
  end as title,
  null::text as detail, actor_user_id
from hiring.offer join talent.shared_application applied on applied.id = application_id, lateral (
  select *, lag(value) over (order by valid_from, id) as earlier
  from hiring.offer_status_history where subject_id = offer.id) changed;
call platform.publish('hiring.offer_timeline');
