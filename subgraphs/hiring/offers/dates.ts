// When a candidate must answer, and when they can start.
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { type Context, DAY, LIMITS, type UserError } from '../../kit/index.ts';
import { zoneOf } from '../time-zones.ts';

export const deadline = z
  .date()
  .refine((at) => at.getTime() > Date.now(), 'Choose a time in the future.')
  .refine(
    (at) => at.getTime() < Date.now() + LIMITS.offerOpenDays * DAY,
    `Choose a time within ${LIMITS.offerOpenDays} days.`,
  );

export const startDate = z
  .string()
  .refine(
    (day) => day <= Temporal.Now.plainDateISO().add({ years: LIMITS.offerStartYears }).toString(),
    `Choose a day within ${LIMITS.offerStartYears} years.`,
  );

export const dayInWords = (date: Date, timeZone: string): string =>
  date.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone });

export function deadlineInWords(at: Date, timeZone: string): string {
  const time = at.toLocaleTimeString('en-GB', { timeStyle: 'short', timeZone });
  return `${dayInWords(at, timeZone)}, ${time} (${timeZone.replaceAll('_', ' ')})`;
}

interface Dates {
  startDate: string;
  expiryAt: Date;
  locationId?: string | null;
}

/** For `validate`. Nobody can be due at work while they may still say no, though the day may be the same. */
export async function startBeforeDeadline(
  ctx: Context,
  { startDate: start, expiryAt, locationId }: Dates,
  path: 'terms.startDate' | 'expiryAt',
): Promise<UserError | null> {
  if (!deadline.safeParse(expiryAt).success) return null;

  const zone = await zoneOf(ctx, locationId);
  const lastDay = Temporal.Instant.fromEpochMilliseconds(expiryAt.getTime())
    .toZonedDateTimeISO(zone)
    .toPlainDate();
  if (start >= lastDay.toString()) return null;

  const message =
    path === 'expiryAt'
      ? `This is after the start date, ${dayInWords(new Date(start), 'UTC')}. A later start takes a revised offer.`
      : `This is before the deadline for answering, ${deadlineInWords(expiryAt, zone)}.`;
  return { path, code: 'start_before_deadline', message };
}
