// Everything that people can be notified of. To add a kind, add an entry here and call `notify`.
import { candidateInScope } from '../access/scopes.ts';
import { type Sql, sql } from '../database/sql.ts';
import type { Caller } from '../runtime/caller.ts';
import { ASSESSMENT_NOTICES } from './assessment-notices.ts';
import type { Facts, KindDefinition } from './notice-definition.ts';
import { OFFER_NOTICES } from './offer-notices.ts';
import { TASK_NOTICES } from './task-notices.ts';

const toApplicationOrJob = ({ count, applicationId, jobId }: Facts): string =>
  count === 1 ? `/applications/${applicationId}` : `/jobs/${jobId}`;

const toApproval = ({ jobId, subjectId }: Facts): string =>
  `/jobs/${jobId}/details?approval=${subjectId}`;

const ABOUT_A_THREAD: Omit<KindDefinition, 'label' | 'words'> = {
  needs: 'communication.read',
  subject: (id, reader) => sql`
    select display_name from talent.shared_candidate written_to
    where written_to.id = ${id}::uuid and ${candidateInScope(reader, 'communication.read', sql`written_to.id`)}`,
  isOutcome: true,
  isMailedByDefault: true,
  link: ({ count, subjectId }) =>
    count === 1 ? `/candidates/${subjectId}/messages` : '/messages?show=problems',
};

const toInterview = ({ subjectId }: Facts): string => `/interviews/${subjectId}`;

const liveInterview = (id: Sql): Sql =>
  sql`select status from hiring.shared_live_interview where id = ${id}::uuid`;

const owedScorecard = (id: Sql, { actor }: Caller): Sql => sql`
  select 'owed' from hiring.shared_scorecard_duty
  where interview_id = ${id}::uuid and user_id = ${actor.userId} and is_owed`;

export const NOTIFICATION_KINDS = {
  job_assigned: {
    label: 'I am assigned to a job',
    groupBy: 'kind',
    isMailedByDefault: true,
    words: ({ count, actor, job }) =>
      count === 1 ? `${actor} assigned you to ${job}` : `You were assigned to ${count} jobs`,
    link: ({ count, jobId }) => (count === 1 ? `/jobs/${jobId}` : '/jobs'),
  },

  application_assigned: {
    label: 'I am assigned to an application',
    groupBy: 'job',
    isMailedByDefault: true,
    words: ({ count, actor, candidate, job }) =>
      count === 1
        ? `${actor} assigned you to ${candidate} for ${job}`
        : `You were assigned to ${count} applications for ${job}`,
    link: toApplicationOrJob,
  },

  work_handed_over: {
    label: 'A colleague’s work is handed over to me',
    subject: (id) => sql`select display_name from identity.shared_user where id = ${id}::uuid`,
    isMailedByDefault: true,
    words: ({ subject }) => `You have taken over work from ${subject}`,
    link: () => '/',
  },

  job_awaits_approval: {
    label: 'A job waits for my approval',
    needs: 'job.approve',
    subject: (id, { actor }) => sql`
      select state from hiring.shared_approval_step
      where approval_id = ${id}::uuid and approver_id = ${actor.userId} and state <> 'SKIPPED'`,
    isMailedByDefault: true,
    words: ({ job }) => `You are asked to approve ${job}`,
    link: toApproval,
  },

  job_approved: {
    label: 'A job that I wrote or submitted is approved',
    isMailedByDefault: true,
    words: ({ job }) => `${job} has been approved`,
    link: toApproval,
  },

  job_rejected: {
    label: 'A job that I wrote or submitted is rejected',
    isMailedByDefault: true,
    words: ({ actor, job }) => `${actor} did not approve ${job}`,
    link: toApproval,
  },

  ...OFFER_NOTICES,
  ...ASSESSMENT_NOTICES,
  ...TASK_NOTICES,

  application_received: {
    label: 'One of my jobs has a new application',
    needs: 'application.transition',
    groupBy: 'job',
    words: ({ count, candidate, job }) =>
      count === 1
        ? `New application for ${job} from ${candidate}`
        : `${count} new applications for ${job}`,
    link: toApplicationOrJob,
  },

  application_moved: {
    label: 'An application to one of my jobs changes stage',
    needs: 'application.transition',
    subject: (key) => sql`select label from talent.shared_stage where key = ${key}`,
    groupBy: 'job',
    words: ({ count, actor, candidate, subject, job }) =>
      count === 1
        ? `${actor} moved ${candidate} to ${subject} for ${job}`
        : `${count} applications for ${job} changed stage`,
    link: toApplicationOrJob,
  },

  message_received: {
    label: 'A candidate replies to my message',
    ...ABOUT_A_THREAD,
    words: ({ subject }) => `${subject} replied to your message`,
  },

  message_failed: {
    label: 'My message does not reach a candidate',
    ...ABOUT_A_THREAD,
    groupBy: 'job',
    words: ({ count, subject }) =>
      count === 1
        ? `Your message did not reach ${subject}`
        : `${count} of your messages did not arrive`,
  },

  note_mention: {
    label: 'Someone mentions me in a note',
    needs: 'candidate.note',
    subject: (id, reader) => sql`
      select display_name from talent.shared_candidate noted
      where id = ${id}::uuid and deleted_at is null
        and ${candidateInScope(reader, 'candidate.note', sql`noted.id`)}`,
    isMailedByDefault: true,
    words: ({ actor, subject }) => `${actor} mentioned you in a note on ${subject}`,
    link: ({ subjectId }) => `/candidates/${subjectId}/notes`,
  },

  interview_booked: {
    label: 'I am put on a panel, or its interview moves',
    needs: 'interview.read',
    subject: liveInterview,
    words: ({ candidate, job }) => `You are on the panel for ${candidate}, for ${job}`,
    link: toInterview,
  },

  interview_cancelled: {
    label: 'An interview of mine is cancelled',
    // It names nobody: the reader's access to the candidate may have ended with the interview.
    words: ({ actor }) => `${actor} cancelled one of your interviews`,
    link: () => '/calendar',
  },

  interview_confirmed: {
    label: 'A candidate confirms or picks the time of an interview that I arranged',
    needs: 'interview.schedule',
    subject: liveInterview,
    words: ({ candidate, job }) => `${candidate} confirmed a time to interview for ${job}`,
    link: toInterview,
  },

  interview_needs_attention: {
    label: 'An interview that I arranged cannot go ahead as planned',
    needs: 'interview.schedule',
    subject: liveInterview,
    isOutcome: true,
    isMailedByDefault: true,
    words: ({ candidate, job }) => `The interview with ${candidate} for ${job} needs another look`,
    link: toInterview,
  },

  scorecard_due: {
    label: 'A scorecard of mine is due',
    needs: 'feedback.read',
    subject: owedScorecard,
    isOutcome: true,
    isMailedByDefault: true,
    words: ({ candidate, job }) => `Your scorecard for ${candidate}, for ${job}, is due`,
    link: toInterview,
  },

  scorecard_overdue: {
    label: 'A scorecard of mine is overdue',
    needs: 'feedback.read',
    subject: owedScorecard,
    isOutcome: true,
    isMailedByDefault: true,
    words: ({ candidate, job }) => `Your scorecard for ${candidate}, for ${job}, is overdue`,
    link: toInterview,
  },

  scorecard_submitted: {
    label: 'A scorecard comes in for an interview that I arranged',
    needs: 'feedback.read_all',
    words: ({ actor, candidate }) => `${actor} submitted a scorecard for ${candidate}`,
    link: ({ applicationId }) => `/applications/${applicationId}/feedback`,
  },

  scorecard_unlock_requested: {
    label: 'An interviewer asks to amend a scorecard',
    needs: 'feedback.unlock',
    isMailedByDefault: true,
    words: ({ actor, candidate }) => `${actor} asks to amend a scorecard for ${candidate}`,
    link: ({ applicationId }) => `/applications/${applicationId}/feedback`,
  },

  scorecard_unlocked: {
    label: 'I may amend a scorecard',
    needs: 'feedback.read',
    isMailedByDefault: true,
    words: ({ actor, candidate }) => `${actor} unlocked your scorecard for ${candidate}`,
    link: toInterview,
  },

  intake_assigned: {
    label: 'I am assigned a CV in the inbox',
    needs: 'intake.resolve',
    groupBy: 'kind',
    isMailedByDefault: true,
    words: ({ count, actor }) =>
      count === 1
        ? `${actor} assigned you a CV in the inbox`
        : `You were assigned ${count} CVs in the inbox`,
    link: ({ count, subjectId }) => (count === 1 ? `/inbox/${subjectId}` : '/inbox'),
  },

  batch_finished: {
    label: 'A batch of CVs that I uploaded has been read',
    needs: 'intake.read',
    groupBy: 'job',
    isOutcome: true,
    words: ({ jobId, job }) => `The CVs you uploaded ${jobId ? `for ${job} ` : ''}have been read`,
    link: ({ jobId }) => (jobId ? `/jobs/${jobId}` : '/inbox'),
  },

  report_delivered: {
    label: 'A scheduled report is ready',
    needs: 'analytics.read',
    subject: (id, { actor }) => sql`
      select name from intelligence.shared_report_delivery
      where report_id = ${id}::uuid and user_id = ${actor.userId}`,
    isOutcome: true,
    isMailedByDefault: true,
    words: ({ subject }) => `Your report “${subject}” is ready`,
    link: ({ subjectId }) => `/reports/${subjectId}`,
  },

  role_given: {
    label: 'I am given a role',
    subject: (id) => sql`select role_label from policy.shared_role_holder where id = ${id}::uuid`,
    words: ({ actor, subject }) => `${actor} gave you the ${subject} role`,
    link: () => null,
  },

  access_granted: {
    label: 'A job, application, interview or offer is shared with me',
    isMailedByDefault: true,
    words: ({ actor, applicationId, candidate, job }) =>
      `${actor} shared ${applicationId ? `${candidate} for ${job}` : job} with you`,
    link({ subjectId: interviewId, applicationId, jobId }) {
      if (interviewId) return `/interviews/${interviewId}`;
      return applicationId ? `/applications/${applicationId}` : `/jobs/${jobId}`;
    },
  },

  dead_letter: {
    label: 'Background work runs out of attempts',
    needs: 'worker.manage',
    subject: (id) =>
      sql`select kind from platform.async_job where id = ${id}::uuid and status = 'DEAD_LETTER'`,
    groupBy: 'kind',
    isOutcome: true,
    isMailedByDefault: true,
    words: ({ count }) =>
      `${count === 1 ? 'A background task has' : `${count} background tasks have`} run out of attempts`,
    link: () => '/settings/background-jobs',
  },

  break_glass_attempted: {
    label: 'Someone attempts a break-glass sign-in (administrators always get its alert)',
    needs: 'security.manage',
    groupBy: 'kind',
    isOutcome: true,
    words: () => 'Break-glass sign-in was attempted',
    link: () => '/audit',
  },
} satisfies Record<string, KindDefinition>;

export type NotificationKind = keyof typeof NOTIFICATION_KINDS;

export function isNotificationKind(key: string): key is NotificationKind {
  return Object.hasOwn(NOTIFICATION_KINDS, key);
}
