// These tasks are overdue from their first moment and can come in numbers, so they send no mail.
import { sql } from '../../../kit/index.ts';
import type { Rule } from './rule.ts';

const LATE = sql`
  select application.id, job_id, step.position, stage_entered_at + sla_days * interval '24 hours' as due_at
  from talent.shared_application application
  join talent.shared_job_stage step using (job_id, stage_key)
  where status_key = 'active' and stage_entered_at + sla_days * interval '24 hours' < now()
    and job_id in (select id from hiring.job where status_key = 'open')`;

export const candidateStuck: Rule = {
  needs: 'application.transition',
  owed: sql`
    select stay.id, null::uuid, job_id, late.id, recruiter.user_id, due_at, (
      select max(valid_from) from talent.shared_application_move where application_id = late.id)
    from (${LATE}) late
    join talent.shared_application_move stay
      on stay.application_id = late.id and kind = 'stage' and valid_to is null
    join hiring.shared_application_recruiter recruiter on recruiter.application_id = late.id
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
      where subject_id = late.job_id and role_key = 'primary_recruiter'),
      min(due_at), max(due_at)
    from (${LATE}) late where position = 1 group by job_id`,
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
