call identity.seed_vocabulary('document_type', '{
  {cv, CV}, {cover_letter, Cover letter}, {certificate, Certificate},
  {offer_letter, Offer letter}, {id, Identity document}, {other, Other}}');

-- A row for each version. Only the first belongs to an arrival, so that what came stays as it was.
create table talent.document (
  id uuid primary key default platform.uuid7(),
  file_id uuid not null references platform.file,
  type_key text not null,
  intake_id uuid references talent.intake,
  candidate_id uuid references talent.candidate,
  application_id uuid references talent.application,
  -- No foreign key: `hiring` erases its offers in a transaction of its own.
  offer_id uuid check (offer_id is null or (application_id is not null and type_key <> 'cv')),
  first_version_id uuid references talent.document,
  replaces_document_id uuid references talent.document,
  revision_no integer not null default 1,
  label text,
  is_candidate_visible boolean not null default false,
  -- The last attempt that could read it.
  parse_attempt_id uuid,
  -- A reviewer's corrections, and the parts of that reading which they change.
  corrections jsonb not null default '{}',
  corrected_fields jsonb not null default '{}',
  uploaded_by_id uuid references identity.app_user,
  created_at timestamptz not null default now(),
  -- It is to be parsed as soon as its file has passed the virus scan.
  awaits_scan boolean not null default false,
  quarantined_at timestamptz,
  deleted_at timestamptz,
  check (intake_id is not null or candidate_id is not null)
);
create index on talent.document (intake_id);
create index on talent.document (candidate_id);
create index on talent.document (file_id);
create index on talent.document (offer_id) where offer_id is not null;
create index on talent.document (id) where awaits_scan;
create unique index on talent.document (coalesce(first_version_id, id), revision_no);
call identity.refer_to('document_type', 'talent.document', 'type_key');
call compliance.audit('talent.document', '{revision_no}', '{parse_attempt_id, corrected_fields, awaits_scan}');

-- A drawing of a first page, kept for about an hour.
create table talent.document_preview (
  document_id uuid primary key references talent.document on delete cascade,
  png bytea not null,
  created_at timestamptz not null default now()
);
grant delete on talent.document_preview to talentflow_talent;

create table talent.parse_attempt (
  id uuid primary key default platform.uuid7(),
  document_id uuid not null references talent.document,
  intake_id uuid references talent.intake,
  status text not null check (status in ('SUCCEEDED', 'PARTIAL', 'FAILED')),
  parser_name text not null,
  parser_version text not null,
  confidence double precision,
  page_count integer,
  error jsonb check ((error is not null) = (status = 'FAILED')),
  created_at timestamptz not null default now()
);
create index on talent.parse_attempt (document_id);
create index on talent.parse_attempt (intake_id);
call platform.append_only('talent.parse_attempt');
call compliance.audit('talent.parse_attempt', '{status, parser_name, parser_version, confidence, error}');

alter table talent.document add foreign key (parse_attempt_id) references talent.parse_attempt;

-- Apart from its attempt, so that a list of attempts never loads the text of a CV.
create table talent.parse_result (
  parse_attempt_id uuid primary key references talent.parse_attempt,
  cv jsonb not null
);
call platform.append_only('talent.parse_result');

-- The newest CV that came with or for the application, in any version; failing that, the
-- candidate's newest.
create view talent.application_cv as
select application.id as application_id, application.candidate_id, cv.id as document_id
from talent.application, lateral (
  select document.id from talent.document
  join talent.document original on original.id = coalesce(document.first_version_id, document.id)
  where document.candidate_id = application.candidate_id
    and document.type_key = 'cv' and document.deleted_at is null and document.quarantined_at is null
  order by (original.application_id = application.id or original.intake_id = application.intake_id
      or original.id = application.chosen_cv_id) is true desc,
    document.id desc
  limit 1) cv;

-- The newest CV that could be read. It updates the profile.
create view talent.candidate_cv as
select distinct on (candidate_id) candidate_id, id as document_id, parse_attempt_id, intake_id, corrections
from talent.document
where type_key = 'cv' and parse_attempt_id is not null and deleted_at is null and quarantined_at is null
order by candidate_id, id desc;

-- What is scored. An application whose CV could not be read has no row.
create view talent.shared_application_cv as
select application_cv.application_id, document.id as document_id, document.parse_attempt_id,
  parse_result.cv || document.corrected_fields as cv, document.corrected_fields,
  document.created_at as received_at
from talent.application_cv
join talent.document on document.id = application_cv.document_id
join talent.parse_result using (parse_attempt_id);
call platform.publish('talent.shared_application_cv');

-- Every reading, before corrections, so that a past score can be explained and computed again.
create view talent.shared_parse_result as
select parse_result.parse_attempt_id, parse_result.cv
from talent.parse_result
join talent.parse_attempt on parse_attempt.id = parse_result.parse_attempt_id
join talent.document on document.id = parse_attempt.document_id
where document.deleted_at is null and document.quarantined_at is null;
call platform.publish('talent.shared_parse_result');

create view talent.shared_document_file as select file_id from talent.document;
call platform.publish('talent.shared_document_file');

create view talent.shared_document as select id, candidate_id from talent.document;
call platform.publish('talent.shared_document');
