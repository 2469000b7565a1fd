// These tasks are overdue from their first moment and can come in numbers, so they send no mail.
import { LIMITS, sql } from '../../../kit/index.ts';
import type { Rule } from './rule.ts';

const LIMITED_STAGES = sql`(
  select job_id, stage_key, position, sla_days * interval '24 hours' as time_limit
  from talent.shared_job_stage
  where sla_days is not null and job_id in (select id from hiring.job where status_key = 'open')) step`;

/** Those of a `step`, in the order of an index, so that a few cost the same in a job of any size. */
const LATE = sql`
  from talent.shared_application application
  where (application.job_id, application.stage_key) = (step.job_id, step.stage_key)
    and status_key = 'active' and stage_entered_at < now() - time_limit`;

/** The longest waiting of each stage. Dealing with one, or ticking it off, brings the next. */
export const candidateStuck: Rule = {
  needs: 'application.transition',
  owed: sql`
    select stay_id, null::uuid, step.job_id, late.id,
      (select user_id from hiring.shared_application_recruiter where application_id = late.id),
      stage_entered_at + time_limit, moved_at
    from ${LIMITED_STAGES}, lateral (
      select waiting.*, stay_id, moved_at
      from (select id, stage_entered_at ${LATE} order by stage_entered_at, id) waiting, lateral (
        select max(valid_from) as moved_at,
          (array_agg(id) filter (where kind = 'stage' and valid_to is null))[1] as stay_id
        from talent.shared_application_move where application_id = waiting.id) moves
      where stay_id is not null and coalesce((
        select max(closed_at) from hiring.task
        where rule = 'CANDIDATE_STUCK' and cause_id = stay_id and status = 'DONE') < moved_at, true)
      order by stage_entered_at, waiting.id limit ${LIMITS.stuckTasks}) late
    where position > 1`,
  doneBy: sql`
    select actor_user_id from talent.shared_application_move
    where application_id = task.application_id and id > task.id order by id`,
  title: ({ candidate, stage }) => `${candidate} is stuck in ${stage}`,
  path: ({ applicationId }) => `/applications/${applicationId}`,
};

/** One for a job, or an upload of 500 CVs would become 500 tasks. */
export const applicationsWaiting: Rule = {
  needs: 'application.transition',
  owed: sql`
    select job_id, null::uuid, job_id, null::uuid, (
      select user_id from hiring.shared_assignment
      where subject_id = step.job_id and role_key = 'primary_recruiter'),
      earliest + time_limit, latest + time_limit
    from ${LIMITED_STAGES},
      lateral (select min(stage_entered_at) as earliest, max(stage_entered_at) as latest ${LATE}) late
    where position = 1 and earliest is not null`,
  doneBy: sql`
    select actor_user_id from talent.shared_application_move move
    join talent.shared_application application on application.id = move.application_id
    where job_id = task.job_id and move.id > task.id and valid_from > applied_at
      and applied_at < task.created_at
      and job_id in (select id from hiring.job where status_key = 'open')
    order by move.id desc`,
  title: ({ job }) => `Review applicants for ${job}`,
  path: ({ jobId }) => `/jobs/${jobId}`,
};
