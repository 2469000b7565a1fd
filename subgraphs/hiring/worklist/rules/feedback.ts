import { sql } from '../../../kit/index.ts';
import type { Rule } from './rule.ts';

/** It has no reminder of its own, since scorecards send theirs. */
export const scorecardDue: Rule = {
  needs: 'feedback.read',
  isPersonal: true,
  owed: sql`
    select id, interview_id, job_id, application_id, user_id, due_at, null::timestamptz
    from hiring.shared_scorecard_duty where is_owed`,
  doneBy: sql`
    select user_id from hiring.shared_scorecard_duty where id = task.cause_id and submitted_at is not null`,
  title: ({ candidate }) => `Write the scorecard for ${candidate}`,
  path: ({ subjectId }) => `/interviews/${subjectId}`,
};

/** For the hiring manager, or else the recruiter. */
export const decisionDue: Rule = {
  needs: 'feedback.read_summary',
  reminder: 'task_overdue',
  owed: sql`
    select stay.id, null::uuid, judged.job_id, application.id,
      coalesce((
        select user_id from hiring.shared_assignment
        where subject_id in (application.id, application.job_id) and role_key = 'hiring_manager'
        order by application_id nulls last, id limit 1), recruiter.user_id),
      last_at + interval '48 hours', last_at
    from (select distinct job_id, application_id from hiring.scorecard) judged
    join talent.shared_application application on application.id = judged.application_id
    join talent.shared_application_move stay
      on stay.application_id = application.id and kind = 'stage' and valid_to is null
    join hiring.shared_application_recruiter recruiter on recruiter.application_id = application.id
    join hiring.job on job.id = application.job_id and job.closed_at is null,
    lateral (
      select max(submitted_at) as last_at, bool_or(is_required and submitted_at is null) as is_awaited
      from hiring.shared_scorecard_duty where application_id = application.id) feedback
    where application.status_key = 'active'
      and last_at > stage_entered_at and not is_awaited
      and not exists (select from hiring.offer where application_id = application.id)`,
  doneBy: sql`
    select user_id from (
      select id, actor_user_id as user_id from talent.shared_application_move
      where application_id = task.application_id
      union all
      select id, created_by_id from hiring.interview where application_id = task.application_id
      union all
      select id, created_by_id from hiring.offer where application_id = task.application_id) act
    where act.id > task.id order by act.id`,
  title: ({ candidate }) => `Read the feedback and decide on ${candidate}`,
  path: ({ applicationId }) => `/applications/${applicationId}/feedback`,
};
