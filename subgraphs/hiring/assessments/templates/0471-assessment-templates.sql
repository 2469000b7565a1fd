create table hiring.assessment_template (
  id uuid primary key default platform.uuid7(),
  name text not null,
  type text not null check (type in ('WORK_SAMPLE', 'CODING', 'KNOWLEDGE', 'APTITUDE', 'LANGUAGE', 'OTHER')),
  is_active boolean not null default true,
  created_at timestamptz not null default now()
);
create unique index assessment_template_name_taken on hiring.assessment_template (platform.fold(name));
call compliance.audit('hiring.assessment_template', '{name,type}');

create table hiring.assessment_template_version (
  id uuid primary key default platform.uuid7(),
  template_id uuid not null references hiring.assessment_template,
  version_no integer not null,
  instructions text,
  -- [{title, prompt, kind, maxScore, choices, correctChoice, guidance}]
  sections jsonb not null,
  pass_mark integer not null check (pass_mark between 0 and 100),
  duration_minutes integer,
  grace_minutes integer not null,
  -- Empty for any stage.
  stage_keys text[] not null,
  is_result_candidate_visible boolean not null,
  provider_id uuid references hiring.assessment_provider,
  provider_url text,
  created_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now(),
  unique (template_id, version_no),
  check ((provider_id is null) = (jsonb_array_length(sections) > 0))
);
call platform.append_only('hiring.assessment_template_version');
call compliance.audit('hiring.assessment_template_version', '{version_no,pass_mark}');

-- The stages that cannot be deleted, since a version that never changes names them.
create view hiring.shared_assessment_stage as
select unnest(stage_keys) as stage_key from hiring.assessment_template_version;
call platform.publish('hiring.shared_assessment_stage');
