import { type Sql, sql } from '../../../kit/index.ts';
import type { ApprovalKind } from '../../generated.ts';
import type { Rule } from './rule.ts';

/** A step is due two days after its turn came. */
const openSteps = (kind: ApprovalKind): Sql => sql`
  select step.id, approval.id, job_id, application_id, approver_id,
    coalesce(
      (select max(decided_at) from hiring.approval_step where approval_id = approval.id),
      approval.created_at) + interval '48 hours',
    null::timestamptz
  from hiring.approval_step step join hiring.approval on approval.id = approval_id
  where step.state = 'PENDING' and kind = ${kind}`;

const DECIDER = sql`
  select approver_id from hiring.approval_step where id = task.cause_id and decided_at is not null`;

export const jobApproval: Rule = {
  needs: 'job.approve',
  isPersonal: true,
  reminder: 'job_approval_overdue',
  owed: openSteps('JOB'),
  doneBy: DECIDER,
  title: ({ job }) => `Approve or reject the job ${job}`,
  path: ({ jobId, subjectId }) => `/jobs/${jobId}/details?approval=${subjectId}`,
};

export const offerApproval: Rule = {
  needs: 'offer.read_pay',
  isPersonal: true,
  reminder: 'offer_approval_overdue',
  owed: openSteps('OFFER'),
  doneBy: DECIDER,
  title: ({ candidate }) => `Approve or reject the offer to ${candidate}`,
  path: ({ applicationId }) => `/applications/${applicationId}/offer`,
};
