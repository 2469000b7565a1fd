call identity.seed_vocabulary('job_family', '{
  {engineering, Engineering}, {sales, Sales}, {operations, Operations}, {care, Care}, {leadership, Leadership}}');

-- The catalogue from which pipelines are made. A stage that was used is never deleted: history names it.
create table talent.stage (
  id uuid primary key default platform.uuid7(),
  key text not null constraint stage_key_unique unique,
  label text not null,
  order_index integer not null,
  -- Entering it hires. Rejection and withdrawal are statuses, which leave the stage as it was.
  is_terminal boolean not null default false,
  colour text not null,
  -- Null for a stage that suits any job.
  job_family_key text,
  is_active boolean not null default true,
  created_at timestamptz not null default now()
);

insert into talent.stage (key, label, order_index, is_terminal, colour) values
  ('applied', 'Applied', 1, false, 'GRAY'),
  ('screening', 'Screening', 2, false, 'BLUE'),
  ('assessment', 'Assessment', 3, false, 'CYAN'),
  ('interview', 'Interview', 4, false, 'VIOLET'),
  ('offer', 'Offer', 5, false, 'ORANGE'),
  ('hired', 'Hired', 6, true, 'GREEN');

call identity.refer_to('job_family', 'talent.stage', 'job_family_key');
call platform.count_versions('talent.stage');
call compliance.audit('talent.stage', '{key, label, order_index, colour}');
grant delete on talent.stage to talentflow_talent;

-- A job's own pipeline; the one without a job is the default. It is saved whole, so its steps and
-- rules are documents, and the audit log shows the sequence before and after.
create table talent.pipeline (
  id uuid primary key default platform.uuid7(),
  job_id uuid unique nulls not distinct references hiring.job,
  -- [{stageKey, slaDays, wipLimit}]; applications enter at the first.
  steps jsonb not null,
  -- [{fromStageKey, toStageKey, isAllowed, requiredPermission, requiresReason, requiresScorecard,
  --   autoNotifyTemplateKey}]
  rules jsonb not null,
  created_at timestamptz not null default now()
);

insert into talent.pipeline (steps, rules) values (
  '[{"stageKey": "applied", "slaDays": 5}, {"stageKey": "screening", "slaDays": 7},
    {"stageKey": "assessment", "slaDays": 10}, {"stageKey": "interview", "slaDays": 14},
    {"stageKey": "offer", "slaDays": 10}, {"stageKey": "hired"}]',
  '[{"toStageKey": "hired", "isAllowed": false, "requiresReason": false, "requiresScorecard": false},
    {"fromStageKey": "offer", "toStageKey": "hired", "isAllowed": true, "requiresReason": false, "requiresScorecard": false}]');

call platform.count_versions('talent.pipeline');
call compliance.audit('talent.pipeline', '{steps, rules}');
grant delete on talent.pipeline to talentflow_talent;

create view talent.shared_job_stage as
select job.id as job_id, stage.key as stage_key, stage.label, stage.is_terminal,
  step.position::integer, (step.value ->> 'slaDays')::integer as sla_days
from hiring.job
left join talent.pipeline own on own.job_id = job.id
cross join jsonb_array_elements(
  coalesce(own.steps, (select steps from talent.pipeline where job_id is null))
) with ordinality as step (value, position)
join talent.stage on stage.key = step.value ->> 'stageKey';
call platform.publish('talent.shared_job_stage');
