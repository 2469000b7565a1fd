import { z } from 'zod';
import { DAY, LIMITS, MINUTE } from '../../kit/index.ts';
import type { AssessmentRow } from './entities.ts';

export const deadline = z
  .date()
  .refine((dueAt) => dueAt.getTime() > Date.now(), {
    error: 'Choose a time in the future.',
    params: { code: 'out_of_range' },
  })
  .refine((dueAt) => dueAt.getTime() <= Date.now() + LIMITS.assessmentOpenDays * DAY, {
    error: `At most ${LIMITS.assessmentOpenDays} days from now.`,
    params: { code: 'out_of_range' },
  });

/** A reminder goes a day ahead, unless it would come on the heels of the mail that sets the deadline. */
export function timesFor(
  dueAt: Date,
  graceMinutes: number,
): Pick<AssessmentRow, 'dueAt' | 'closesAt' | 'remindAt'> {
  const remindAt = dueAt.getTime() - DAY;
  return {
    dueAt,
    closesAt: new Date(dueAt.getTime() + graceMinutes * MINUTE),
    remindAt: remindAt > Date.now() + DAY / 2 ? new Date(remindAt) : null,
  };
}

export function linkExpiryOf({ closesAt }: Pick<AssessmentRow, 'closesAt'>): Date {
  return new Date(closesAt.getTime() + LIMITS.assessmentLinkDaysAfter * DAY);
}
