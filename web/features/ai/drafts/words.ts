import type { AiDraftFragment } from './drafts.generated.ts';

export type DraftKind = AiDraftFragment['kind'];

interface Words {
  title: string;
  ask: string;
  /** Given where the person is asked what they want first. */
  example?: string;
  /** Labels of its two fields, where it has a title. */
  labels?: { title: string; text?: string };
  accept: string;
  accepted: string;
}

export const WORDS: Record<DraftKind, Words> = {
  CANDIDATE_SUMMARY: {
    title: 'Summary',
    ask: 'Summarise the CV',
    accept: 'Save as note',
    accepted: 'Saved as a note',
  },
  MESSAGE_DRAFT: {
    title: 'Draft message',
    ask: 'Draft a message',
    example: 'Invite them to a first call next week',
    labels: { title: 'Subject' },
    accept: 'Send message',
    accepted: 'The message is queued',
  },
  JOB_DESCRIPTION: {
    title: 'Draft description',
    ask: 'Draft a new description',
    example: 'Shorter, and say that the team works remotely',
    accept: 'Save as draft version',
    accepted: 'Saved as a draft version',
  },
  INTERVIEW_QUESTIONS: {
    title: 'Suggested questions',
    ask: 'Suggest questions',
    accept: 'Add to agenda',
    accepted: 'Added to the agenda',
  },
  NEXT_STEP: {
    title: 'Suggested next step',
    ask: 'Suggest a next step',
    labels: { title: 'Task', text: 'Why' },
    accept: 'Add to my tasks',
    accepted: 'Added to your tasks',
  },
};
