import { type Sql, sql } from '../../../kit/index.ts';
import type { Rule } from './rule.ts';

/** The cause is the offer's stay in its present status. */
const offersWhere = (condition: Sql): Sql => sql`
  select stay.id, offer.id, offer.job_id, offer.application_id,
    coalesce(recruiter.user_id, offer.created_by_id), stay.valid_from + interval '48 hours', null::timestamptz
  from hiring.offer
  join hiring.offer_status_history stay on stay.subject_id = offer.id and stay.valid_to is null
  join talent.shared_application application on application.id = offer.application_id and is_active
  join hiring.shared_application_recruiter recruiter on recruiter.application_id = offer.application_id
  join hiring.job on job.id = offer.job_id and job.closed_at is null
  where ${condition}`;

const path: Rule['path'] = ({ applicationId }) => `/applications/${applicationId}/offer`;

export const offerToIssue: Rule = {
  needs: 'offer.read',
  reminder: 'task_overdue',
  owed: offersWhere(sql`offer.status = 'APPROVED'`),
  doneBy: sql`
    select issued_by_id from hiring.offer where id = task.subject_id and issued_at >= task.created_at`,
  title: ({ candidate }) => `Send the approved offer to ${candidate}`,
  path,
};

export const offerToRevise: Rule = {
  // That approvers said no is part of the approval, which is withheld as pay is.
  needs: 'offer.read_pay',
  reminder: 'task_overdue',
  owed: offersWhere(sql`
    (offer.status in ('NEGOTIATING', 'EXPIRED') or offer.status = 'DRAFT' and exists (
      select from hiring.approval where subject_id = offer.current_version_id and state = 'REJECTED'))
    and not exists (
      select from hiring.offer later where later.application_id = offer.application_id and later.id > offer.id)`),
  doneBy: sql`
    select user_id from (
      select version.id, version.created_by_id as user_id
      from hiring.offer_version version join hiring.offer on offer.id = offer_id
      where offer.application_id = task.application_id
      union all
      select id, actor_user_id from hiring.offer_status_history
      where subject_id = task.subject_id and actor_user_id is not null) act
    where act.id > task.id order by act.id`,
  title: ({ candidate }) => `Revise or end the offer to ${candidate}`,
  path,
};
