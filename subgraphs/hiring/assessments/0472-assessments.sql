create table hiring.assessment (
  id uuid primary key default platform.uuid7(),
  application_id uuid not null references talent.application,
  job_id uuid not null references hiring.job,
  template_id uuid not null references hiring.assessment_template,
  template_version_id uuid not null references hiring.assessment_template_version,
  status text not null default 'ASSIGNED'
    check (status in ('ASSIGNED', 'INVITED', 'IN_PROGRESS', 'SUBMITTED', 'GRADED', 'EXPIRED', 'CANCELLED')),
  attempt_no integer not null,
  extension_count integer not null default 0 check (extension_count <= 2),
  due_at timestamptz not null,
  -- The deadline and the template's grace window together.
  closes_at timestamptz not null check (closes_at >= due_at),
  remind_at timestamptz,
  time_zone text not null,
  proctoring_required boolean not null,
  note text,
  -- The candidate's text or choice, by the position of its section.
  answers jsonb not null default '{}',
  assigned_by_id uuid not null references identity.app_user,
  invite_sent_at timestamptz,
  started_at timestamptz,
  submitted_at timestamptz,
  cancel_reason text,
  created_at timestamptz not null default now()
);
create unique index assessment_already_assigned on hiring.assessment (application_id, template_id)
where status in ('ASSIGNED', 'INVITED', 'IN_PROGRESS', 'SUBMITTED');
create index on hiring.assessment (application_id);
create index on hiring.assessment (job_id);
create index on hiring.assessment (created_at, id);
call platform.count_versions('hiring.assessment');
call platform.keep_history('hiring.assessment', 'status', 'hiring.assessment_status_history');
call compliance.audit('hiring.assessment', '{status,attempt_no,extension_count}', '{answers}');

-- A file that the candidate takes back stays listed here, so that an erasure finds it.
create table hiring.assessment_file (
  id uuid primary key default platform.uuid7(),
  assessment_id uuid not null references hiring.assessment,
  application_id uuid not null references talent.application,
  position integer not null,
  file_id uuid not null references platform.file,
  removed_at timestamptz,
  created_at timestamptz not null default now()
);
create index on hiring.assessment_file (assessment_id);
create index on hiring.assessment_file (application_id);
call compliance.audit('hiring.assessment_file');

-- The newest of an assessment stands. One that follows another is a correction, and says why.
create table hiring.assessment_result (
  id uuid primary key default platform.uuid7(),
  assessment_id uuid not null references hiring.assessment,
  application_id uuid not null references talent.application,
  revision_no integer not null,
  source text not null check (source in ('MANUAL', 'AUTOMATIC', 'PROVIDER')),
  raw_score double precision not null check (raw_score >= 0),
  max_score double precision not null check (max_score > 0 and max_score >= raw_score),
  percentage double precision not null,
  passed boolean not null,
  -- [{title, score, maxScore}]
  section_scores jsonb not null,
  comment text,
  correction_reason text check ((correction_reason is null) = (revision_no = 1)),
  provider_ref text,
  completed_at timestamptz not null,
  time_taken_minutes integer,
  evidence_document_id uuid,
  recorded_by_id uuid references identity.app_user check ((recorded_by_id is not null) = (source = 'MANUAL')),
  created_at timestamptz not null default now(),
  unique (assessment_id, revision_no)
);
create index on hiring.assessment_result (application_id);
call platform.append_only('hiring.assessment_result');
call compliance.audit('hiring.assessment_result', '{source,revision_no}', '{passed}');

create table hiring.assessment_delivery (
  id uuid primary key default platform.uuid7(),
  provider_id uuid not null references hiring.assessment_provider,
  -- A digest of the name that the provider gave it, by which a repeat is known.
  event_digest text not null,
  assessment_id uuid not null references hiring.assessment,
  application_id uuid not null references talent.application,
  report jsonb not null,
  created_at timestamptz not null default now(),
  unique (provider_id, event_digest)
);
create index on hiring.assessment_delivery (application_id);
call compliance.audit('hiring.assessment_delivery');

-- It says that a result came in, and never what it is: each read of one is audited.
create view hiring.assessment_timeline as
select changed.id, application.candidate_id, application.id as application_id, valid_from as occurred_at,
  'assessment' as kind,
  'Assessment ' || case value when 'IN_PROGRESS' then 'started' when 'INVITED' then 'sent' else lower(value) end
    || ': ' || template.name as title,
  case value when 'CANCELLED' then cancel_reason end as detail, actor_user_id
from hiring.assessment
join hiring.assessment_status_history changed on subject_id = assessment.id
join hiring.assessment_template template on template.id = template_id
join talent.shared_application application on application.id = application_id;
call platform.publish('hiring.assessment_timeline');
