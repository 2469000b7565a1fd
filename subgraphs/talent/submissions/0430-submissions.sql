-- What the form asks and says is versioned, so that a submission can point at what its sender read.
create table talent.screening_form (
  id uuid primary key default platform.uuid7(),
  job_id uuid not null references hiring.job,
  version integer not null,
  questions jsonb not null,
  created_at timestamptz not null default now(),
  constraint screening_form_version_unique unique (job_id, version)
);
call platform.append_only('talent.screening_form');
call compliance.audit('talent.screening_form', '{version}');

create table talent.privacy_notice (
  id uuid primary key default platform.uuid7(),
  version integer not null constraint privacy_notice_version_unique unique,
  use_of_data text not null,
  use_of_scoring text not null,
  consent_wording text not null,
  created_by_id uuid references identity.app_user,
  created_at timestamptz not null default now()
);
insert into talent.privacy_notice (version, use_of_data, use_of_scoring, consent_wording) values (
  1,
  'We use your name, address, CV and answers to consider you for this job and to write to you about '
  'it. They are seen by the people who take part in hiring. You can ask us at any time for a copy of '
  'what we hold, to correct it or to erase it, and you can withdraw your consent.',
  'Software compares your CV with the requirements of this job and gives it a score, which helps us '
  'decide what to read first. Your name, age, gender, photo, address and career gaps never count. A '
  'score turns nobody away: a person makes every decision. If you choose not to be scored, your '
  'application is considered without one.',
  'I agree that my details may be used to consider me for this job, as the privacy notice describes.');
call platform.append_only('talent.privacy_notice');
call compliance.audit('talent.privacy_notice', '{version}');

-- What an intake from the application form holds beyond any other.
create table talent.submission (
  id uuid primary key references talent.intake,
  job_id uuid not null references hiring.job,
  publication_id uuid not null references hiring.publication,
  job_version_id uuid not null,
  -- A keyed hash of the address, by which a job can find it without carrying it.
  address_key text not null,
  answers jsonb not null,
  -- Sending the form is the consent, to this wording, at `created_at`.
  privacy_notice_id uuid not null references talent.privacy_notice,
  declines_scoring boolean not null,
  created_at timestamptz not null default now(),

  confirmed_at timestamptz,
  -- The one live link. Its token is this id and a signature, which is stored nowhere.
  link_id uuid not null unique,
  link_expires_at timestamptz not null,
  mail_status text not null default 'DUE' check (mail_status in ('DUE', 'SENT', 'NOT_SENT')),
  mail_problem text,
  -- Attempts at the present mail that reached the server, and failed.
  mail_failures integer not null default 0,
  foreign key (job_id, job_version_id) references hiring.job_version (job_id, id)
);
create index on talent.submission (address_key);
create index on talent.intake_resolution (application_id);
call compliance.audit(
  'talent.submission', '{declines_scoring, mail_status}', '{address_key, link_id, link_expires_at}');

create trigger submission_never_changes
before update of id, job_id, publication_id, job_version_id, address_key, answers, privacy_notice_id,
  declines_scoring, created_at or delete or truncate on talent.submission
for each statement execute function platform.refuse_change();
