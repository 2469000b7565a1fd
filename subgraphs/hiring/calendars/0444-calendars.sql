-- Wall-clock rules with a zone, never instants: 09:00 is another instant after the clocks change.
create table hiring.working_hours (
  user_id uuid primary key references identity.app_user,
  time_zone text not null,
  -- [{weekday, localStartTime, localEndTime}]
  rules jsonb not null
);
call compliance.audit('hiring.working_hours');

create table hiring.calendar_connection (
  user_id uuid primary key references identity.app_user,
  -- The feed's token is this and a signature, which is stored nowhere.
  feed_nonce uuid unique,
  -- Whoever has this address can read the person's whole calendar.
  sealed_busy_url text,
  busy_tried_at timestamptz,
  busy_read_at timestamptz,
  busy_problem text
);
call compliance.audit('hiring.calendar_connection', '{}', '{busy_tried_at, busy_read_at, busy_problem}');

-- All that is kept of a person's own calendar.
create table hiring.busy_time (
  user_id uuid not null references identity.app_user,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  primary key (user_id, starts_at)
);
grant delete on hiring.busy_time to talentflow_hiring;

-- The last invitation that each person was mailed, so that none goes twice.
create table hiring.interview_invitation (
  interview_id uuid not null references hiring.interview,
  user_id uuid not null references identity.app_user,
  sequence integer not null,
  primary key (interview_id, user_id)
);

-- What a search for free time found. It is swept away with its job.
create table hiring.slot_suggestion (
  id uuid primary key,
  async_job_id uuid not null unique references platform.async_job on delete cascade,
  requested_by_id uuid not null references identity.app_user,
  starts timestamptz[]
);
