import { type Sql, sql } from '../database/sql.ts';
import type { Caller } from '../runtime/caller.ts';
import type { KindDefinition } from './notice-definition.ts';

/** They never quote a task, whose text may name a candidate. */
const ABOUT_A_TASK: Omit<KindDefinition, 'label' | 'words'> = {
  needs: 'worklist.read',
  subject: (id, { actor }) => sql`
    select 'open' from hiring.shared_open_task where id = ${id}::uuid and assignee_id = ${actor.userId}`,
  groupBy: 'kind',
  isMailedByDefault: true,
  link: () => '/tasks',
};

const openStep = (id: Sql, { actor }: Caller): Sql => sql`
  select state from hiring.shared_approval_step
  where approval_id = ${id}::uuid and approver_id = ${actor.userId} and state = 'PENDING'`;

const REMINDER = { subject: openStep, isOutcome: true, isMailedByDefault: true };

export const TASK_NOTICES = {
  task_assigned: {
    ...ABOUT_A_TASK,
    label: 'I am given a task',
    words: ({ count, actor }) =>
      count === 1 ? `${actor} gave you a task` : `You were given ${count} tasks`,
  },

  task_overdue: {
    ...ABOUT_A_TASK,
    label: 'A task of mine is overdue',
    isOutcome: true,
    words: ({ count }) =>
      count === 1 ? 'One of your tasks is overdue' : `${count} of your tasks are overdue`,
  },

  job_approval_overdue: {
    ...REMINDER,
    label: 'A job has waited two days for my approval',
    needs: 'job.approve',
    words: ({ job }) => `${job} still waits for your approval`,
    link: ({ jobId, subjectId }) => `/jobs/${jobId}/details?approval=${subjectId}`,
  },

  offer_approval_overdue: {
    ...REMINDER,
    label: 'An offer has waited two days for my approval',
    needs: 'offer.approve',
    words: ({ candidate, job }) =>
      `The offer to ${candidate} for ${job} still waits for your approval`,
    link: ({ applicationId }) => `/applications/${applicationId}/offer`,
  },
} satisfies Record<string, KindDefinition>;
