// Between a date field's `YYYY-MM-DD` and an instant, in the zone in which the viewer is shown times.
import { Temporal } from 'temporal-polyfill';
import { shownZone } from './format.ts';

const midnightOf = (day: Temporal.PlainDate): number =>
  day.toZonedDateTime(shownZone()).epochMilliseconds;

/** An empty field gives null. */
export function startOfDay(day: string): string | null {
  return day ? new Date(midnightOf(Temporal.PlainDate.from(day))).toISOString() : null;
}

/** An empty field gives null. */
export function endOfDay(day: string): string | null {
  if (!day) return null;
  return new Date(midnightOf(Temporal.PlainDate.from(day).add({ days: 1 })) - 1).toISOString();
}

export function dayAt(epochMilliseconds: number): string {
  return new Date(epochMilliseconds).toLocaleDateString('sv', { timeZone: shownZone() });
}
