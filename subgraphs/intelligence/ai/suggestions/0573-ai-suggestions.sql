create table intelligence.ai_suggestion (
  id uuid primary key default platform.uuid7(),
  kind text not null
    check (kind in ('CANDIDATE_SUMMARY', 'MESSAGE_DRAFT', 'JOB_DESCRIPTION', 'INTERVIEW_QUESTIONS', 'NEXT_STEP')),
  status text not null default 'DRAFTING'
    check (status in ('DRAFTING', 'FAILED', 'PENDING', 'ACCEPTED', 'DISMISSED')),
  run_id uuid not null unique references intelligence.ai_run,
  requested_by_id uuid not null references identity.app_user,
  job_id uuid not null references hiring.job,
  application_id uuid references talent.application
    check ((application_id is null) = (kind = 'JOB_DESCRIPTION')),
  -- No foreign key: an erasure may delete the interview first.
  interview_id uuid check ((interview_id is not null) = (kind = 'INTERVIEW_QUESTIONS')),
  -- A message's subject line, or a task's title.
  title text,
  text text check ((text is null) = (status in ('DRAFTING', 'FAILED'))),
  was_edited boolean not null default false,
  dismissal_reason text check ((dismissal_reason is not null) = (status = 'DISMISSED')),
  decided_at timestamptz check ((decided_at is not null) = (status in ('ACCEPTED', 'DISMISSED'))),
  created_at timestamptz not null default now()
);
create index on intelligence.ai_suggestion (requested_by_id, id);
create index on intelligence.ai_suggestion (application_id);
create index on intelligence.ai_suggestion (id) where status = 'DRAFTING';
call compliance.audit('intelligence.ai_suggestion', '{kind, status}');

-- The next steps that a model has proposed, and that whoever asked may still take on as a task.
create view intelligence.shared_proposed_step as
select run_id, requested_by_id, application_id from intelligence.ai_suggestion
where kind = 'NEXT_STEP' and status = 'PENDING';
call platform.publish('intelligence.shared_proposed_step');
