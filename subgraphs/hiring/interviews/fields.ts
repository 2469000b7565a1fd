import { z } from 'zod';
import { type Context, DAY, LIMITS, optionalText, type UserError } from '../../kit/index.ts';
import type { InterviewRescheduleInput } from '../generated.ts';
import { unknownZone } from '../time-zones.ts';
import { instantOf } from './wall-time.ts';

export const duration = z.number().int().min(5).max(LIMITS.interviewMinutes);

export const details = z.object({
  round: z.number().int().min(1).max(99).nullish(),
  meetingUrl: optionalText(2000).refine(
    (url) => !url || (/^https?:\/\/[^\s\p{Cc}]+$/iu.test(url) && URL.canParse(url)),
    'Enter a link that begins with https://.',
  ),
  agenda: optionalText(LIMITS.agendaCharacters),
  candidateVisibleNote: optionalText(),
});

export function badPickUntil(pickUntil: Date | null | undefined): UserError | null {
  const days = pickUntil ? (pickUntil.getTime() - Date.now()) / DAY : 1;
  if (days >= 1 && days <= LIMITS.calendarWindowDays) return null;

  const message = `Choose a day from 1 to ${LIMITS.calendarWindowDays} days ahead.`;
  return { path: 'pickUntil', code: 'out_of_range', message };
}

type Start = Pick<
  InterviewRescheduleInput,
  'startsAt' | 'localStartWall' | 'occurrence' | 'timeZone'
>;

/** The instant that an input means, or for `validate`, why it means none. */
export async function readStart(
  ctx: Context,
  { startsAt, localStartWall: wall, occurrence, timeZone }: Start,
  { isOptional = false } = {},
): Promise<{ startsAt?: Date; problem?: UserError }> {
  const path = startsAt ? 'startsAt' : 'localStartWall';
  const fault = (code: string, message: string) => ({ problem: { path, code, message } });

  const problem = await unknownZone(ctx, timeZone);
  if (problem) return { problem };
  if (startsAt && wall) return fault('field_invalid', 'Give an instant or a wall time, not both.');

  const start = wall ? instantOf(wall, timeZone, occurrence) : startsAt;
  if (!start) return isOptional ? {} : fault('required', 'Choose a date and a time.');
  if (!(start instanceof Date)) return { problem: start };

  const days = (start.getTime() - Date.now()) / DAY;
  if (days < -1) return fault('starts_in_past', 'This is more than 24 hours ago.');
  if (days > LIMITS.interviewAheadDays)
    return fault('out_of_range', 'This is more than two years ahead.');
  return { startsAt: start };
}
