create table hiring.interview (
  id uuid primary key default platform.uuid7(),
  application_id uuid not null references talent.application,
  job_id uuid not null references hiring.job,
  round integer not null check (round > 0),
  interview_type_key text not null,
  mode text not null check (mode in ('ONSITE', 'VIDEO', 'PHONE')),
  status text not null default 'AWAITING_TIME'
    check (status in ('AWAITING_TIME', 'SCHEDULED', 'CONFIRMED', 'COMPLETED', 'NO_SHOW', 'CANCELLED')),
  duration_minutes integer not null check (duration_minutes > 0),
  time_zone text not null,
  -- These four repeat the newest slot. Only its trigger writes them.
  slot_no integer not null default 0,
  starts_at timestamptz,
  ends_at timestamptz,
  local_start_wall text,
  location_id uuid references identity.location,
  meeting_url text,
  agenda text,
  candidate_visible_note text,
  sends_invitations boolean not null,
  -- iCalendar's SEQUENCE: a calendar takes an invitation only if this has risen.
  sequence integer not null default 0,
  candidate_invited_at timestamptz,
  -- The candidate may pick a time that ends by then. Null: they may only confirm.
  pick_until timestamptz,
  candidate_time_zone text,
  -- The slot that the candidate was last reminded of.
  reminded_slot_no integer not null default 0,
  cancelled_at timestamptz,
  cancelled_reason text,
  created_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now(),
  check (starts_at is not null or status in ('AWAITING_TIME', 'CANCELLED')),
  check ((status = 'CANCELLED') = (cancelled_at is not null)),
  constraint candidate_double_booked exclude using gist (
    application_id with =, tstzrange(starts_at, ends_at) with &&) where (status in ('SCHEDULED', 'CONFIRMED'))
);
create index on hiring.interview (application_id);
create index on hiring.interview (job_id);
create index on hiring.interview (starts_at);
call identity.refer_to('interview_type', 'hiring.interview', 'interview_type_key');
call platform.count_versions('hiring.interview', 'sequence, reminded_slot_no');
call compliance.audit('hiring.interview', '{status, mode, round, duration_minutes, slot_no}', '{sequence, local_start_wall, reminded_slot_no}');

-- Every time that an interview has had. The wall time is what was meant; the instant is what it
-- came to under the zone's rules of the day.
create table hiring.interview_slot (
  id uuid primary key default platform.uuid7(),
  interview_id uuid not null references hiring.interview,
  application_id uuid not null references talent.application,
  slot_no integer not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  local_start_wall text not null,
  time_zone text not null,
  reason text,
  -- Null when the candidate picked it.
  booked_by_id uuid references identity.app_user,
  created_at timestamptz not null default now(),
  unique (interview_id, slot_no)
);
call platform.append_only('hiring.interview_slot');
call compliance.audit('hiring.interview_slot', '{slot_no, local_start_wall, time_zone}');

create table hiring.interview_participant (
  id uuid primary key default platform.uuid7(),
  interview_id uuid not null references hiring.interview,
  application_id uuid not null references talent.application,
  user_id uuid not null references identity.app_user,
  role text not null check (role in ('INTERVIEWER', 'PANEL_CHAIR', 'OBSERVER')),
  is_required boolean not null,
  response text not null default 'PENDING' check (response in ('PENDING', 'ACCEPTED', 'TENTATIVE', 'DECLINED')),
  -- The time that this seat takes from its holder, if any. A trigger keeps it.
  busy tstzrange,
  removed_at timestamptz,
  created_at timestamptz not null default now(),
  constraint participant_double_booked exclude using gist (user_id with =, busy with &&) where (busy is not null)
);
create unique index one_seat_on_a_panel on hiring.interview_participant (interview_id, user_id) where removed_at is null;
create index on hiring.interview_participant (interview_id);
create index on hiring.interview_participant (application_id);
create index on hiring.interview_participant (user_id, application_id);
call compliance.audit('hiring.interview_participant', '{role, response}', '{busy}');

create function hiring.take_time() returns trigger language plpgsql set search_path = '' as $$
begin
  select tstzrange(starts_at, ends_at) into new.busy from hiring.interview
  where id = new.interview_id and status in ('SCHEDULED', 'CONFIRMED')
    and new.removed_at is null and new.response <> 'DECLINED';
  return new;
end $$;

create trigger take_time before insert or update on hiring.interview_participant
for each row execute function hiring.take_time();

create function hiring.retime_panel() returns trigger language plpgsql set search_path = '' as $$
begin
  -- An answer was given for one time, and says nothing about another.
  update hiring.interview_participant
  set response = case when new.slot_no = old.slot_no then response else 'PENDING' end
  where interview_id = new.id and removed_at is null;
  return null;
end $$;

create trigger retime_panel after update of status, starts_at, ends_at on hiring.interview
for each row execute function hiring.retime_panel();

create function hiring.adopt_slot() returns trigger language plpgsql set search_path = '' as $$
begin
  update hiring.interview set
    slot_no = new.slot_no, starts_at = new.starts_at, ends_at = new.ends_at,
    local_start_wall = new.local_start_wall, time_zone = new.time_zone,
    duration_minutes = extract(epoch from new.ends_at - new.starts_at) / 60,
    status = case when new.booked_by_id is null then 'CONFIRMED' else 'SCHEDULED' end
  where id = new.interview_id;
  return null;
end $$;

create trigger adopt_slot after insert on hiring.interview_slot
for each row execute function hiring.adopt_slot();

create view hiring.shared_interview as select id, application_id from hiring.interview;
call platform.publish('hiring.shared_interview');

-- Those that are still to take place, or that nobody has yet said took place.
create view hiring.shared_live_interview as
select id, application_id, job_id, status, starts_at, ends_at, created_by_id
from hiring.interview where status in ('AWAITING_TIME', 'SCHEDULED', 'CONFIRMED');
call platform.publish('hiring.shared_live_interview');

-- The access that follows from working on something, for `policy` to read.
create view hiring.derived_access as
select * from hiring.assignment_access
union all
select seat.id, user_id, 'INTERVIEW_PARTICIPATION', 'INTERVIEWER', 'JOB_APPLICATION',
  seat.application_id, seat.created_at,
  case when coalesce(removed_at, cancelled_at) is not null
    then greatest(seat.created_at, least(removed_at, cancelled_at)) end
from hiring.interview_participant seat join hiring.interview on interview.id = interview_id;
grant select on hiring.derived_access to talentflow_policy;
