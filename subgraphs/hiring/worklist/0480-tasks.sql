create table hiring.task (
  id uuid primary key default platform.uuid7(),
  origin text not null check (origin in ('MANUAL', 'RULE', 'AI_SUGGESTION')),
  rule text check ((rule is not null) = (origin = 'RULE')),
  -- The row that makes a rule's work owed, such as a seat on a panel or a stay in a stage.
  cause_id uuid check ((cause_id is not null) = (origin = 'RULE')),
  -- The interview or approval that the task leads to.
  subject_id uuid,
  job_id uuid references hiring.job,
  application_id uuid references talent.application check (application_id is null or job_id is not null),
  -- A rule's task holds no text: it is worded when it is read.
  title text check ((title is null) = (origin = 'RULE')),
  note text,
  ai_run_id uuid constraint one_task_for_a_suggestion unique
    check ((ai_run_id is not null) = (origin = 'AI_SUGGESTION')),
  rationale text check ((rationale is not null) = (origin = 'AI_SUGGESTION')),
  assignee_id uuid not null references identity.app_user,
  -- False once a person has chosen the assignee.
  follows_rule boolean not null default false,
  due_at timestamptz,
  reminded_at timestamptz,
  status text not null default 'OPEN' check (status in ('OPEN', 'DONE', 'CANCELLED')),
  closed_at timestamptz check ((closed_at is null) = (status = 'OPEN')),
  closed_by_id uuid references identity.app_user,
  created_by_id uuid references identity.app_user,
  created_at timestamptz not null default now(),
  constraint only_a_person_completes check (status <> 'DONE' or origin = 'RULE' or closed_by_id is not null)
);
create unique index one_open_task_for_a_cause on hiring.task (rule, cause_id) where status = 'OPEN';
create index on hiring.task (cause_id);
create index on hiring.task (assignee_id, status, due_at);
create index on hiring.task (created_by_id) where created_by_id is not null;
create index on hiring.task (application_id);
create index on hiring.task (job_id);
create index on hiring.task (job_id, rule) where status = 'OPEN';
create index on hiring.task (due_at) where status = 'OPEN' and reminded_at is null;
call platform.count_versions('hiring.task', 'reminded_at');
call compliance.audit('hiring.task', '{origin, rule, status}', '{reminded_at, follows_rule}');

create view hiring.shared_open_task as
select id, assignee_id, due_at from hiring.task where status = 'OPEN';
call platform.publish('hiring.shared_open_task');
