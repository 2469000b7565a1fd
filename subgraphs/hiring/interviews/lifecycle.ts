import { type Context, refuse } from '../../kit/index.ts';
import { holdActiveApplication } from '../applications.ts';
import type { InterviewStatus } from '../generated.ts';
import type { InterviewRow } from './entities.ts';

/** What may be recorded by hand. A new slot and a cancellation have commands of their own. */
const NEXT_STATUSES: Record<InterviewStatus, InterviewStatus[]> = {
  AWAITING_TIME: [],
  SCHEDULED: ['CONFIRMED', 'COMPLETED', 'NO_SHOW'],
  CONFIRMED: ['COMPLETED', 'NO_SHOW'],
  COMPLETED: [],
  NO_SHOW: [],
  CANCELLED: [],
};

const ENDINGS: Partial<Record<InterviewStatus, string>> = {
  COMPLETED: 'This interview has taken place.',
  NO_SHOW: 'The candidate did not come to this interview. Schedule a new one.',
  CANCELLED: 'This interview was cancelled.',
};

export function isLive({ status }: InterviewRow): boolean {
  return !ENDINGS[status];
}

export function hasStarted({ startsAt }: InterviewRow): boolean {
  return startsAt !== null && startsAt <= new Date();
}

export function nextStatusesOf(interview: InterviewRow): InterviewStatus[] {
  return NEXT_STATUSES[interview.status].filter(
    (status) => status === 'CONFIRMED' || hasStarted(interview),
  );
}

export function refuseUnlessLive({ status }: InterviewRow): void {
  const ending = ENDINGS[status];
  if (ending) refuse('interview_closed', ending);
}

export async function refuseIfApplicationEnded(ctx: Context, id: string): Promise<void> {
  if (!(await holdActiveApplication(ctx, id))) {
    refuse('application_terminal', 'This application has ended. Reopen it first.');
  }
}
