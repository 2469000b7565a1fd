import { DAY } from './durations.ts';

const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

interface Preferences {
  locale?: string | null;
  timeZone?: string | null;
}

function formatsFor(preferences: Preferences) {
  const locale = preferences.locale ?? undefined;
  const timeZone = preferences.timeZone ?? undefined;

  return {
    preferences,
    locale,
    day: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
    date: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone }),
    isoDate: new Intl.DateTimeFormat('sv', { timeZone }),
    dateTime: new Intl.DateTimeFormat(locale, {
      year: 'numeric',
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
      timeZone,
    }),
  };
}

let formats = formatsFor({});

/** The shell passes on the viewer's profile. What that leaves out follows the browser. */
export function applyPreferences(preferences: Preferences): void {
  if (preferences !== formats.preferences) formats = formatsFor(preferences);
}

export function shownZone(): string {
  return formats.dateTime.resolvedOptions().timeZone;
}

/** Takes an instant or a `LocalDate`. The latter is the same day in every zone. */
export function formatDate(value: string): string {
  return (value.includes('T') ? formats.date : formats.day).format(new Date(value));
}

export function formatDateTime(instant: string): string {
  return formats.dateTime.format(new Date(instant));
}

/** "5 minutes ago", "tomorrow", and past a month the date. */
export function formatRelative(instant: string, now: number): string {
  const then = new Date(instant);
  const minutes = Math.round((then.getTime() - now) / 60_000);
  if (minutes === 0) return 'just now';
  if (Math.abs(minutes) < 60) return relative.format(minutes, 'minute');
  if (Math.abs(minutes) < 24 * 60) return relative.format(Math.trunc(minutes / 60), 'hour');

  // By the calendar, since "yesterday" names a day and not a span of hours.
  const dayOf = (time: Date | number): number => Date.parse(formats.isoDate.format(time));
  const days = (dayOf(then) - dayOf(now)) / DAY;
  return Math.abs(days) <= 30 ? relative.format(days, 'day') : formatDate(instant);
}

export function formatMoney(money: { amount: string; currencyCode: string }): string {
  return Number(money.amount).toLocaleString(formats.locale, {
    style: 'currency',
    currency: money.currencyCode,
    trailingZeroDisplay: 'stripIfInteger',
  });
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(formats.locale, options);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString(formats.locale)} ${count === 1 ? one : many}`;
}
