import type { Temporal } from 'temporal-polyfill';

type Day = Temporal.PlainDate;

export interface Period {
  from: string;
  to: string;
  /** The question without the words that named the period. */
  rest: string;
}

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');

const months = (start: Day, count: number): [Day, Day] => [
  start,
  start.add({ months: count }).subtract({ days: 1 }),
];

function calendarUnit(today: Day, unit: string, offset: number): [Day, Day] {
  if (unit === 'week') {
    const monday = today.add({ days: 7 * offset + 1 - today.dayOfWeek });
    return [monday, monday.add({ days: 6 })];
  }
  const length = { year: 12, quarter: 3 }[unit] ?? 1;
  const start = today.with({ day: 1, month: today.month - ((today.month - 1) % length) });
  return months(start.add({ months: offset * length }), length);
}

/** Without a year, the latest that has begun. */
function startOf(today: Day, month: number, year: string | undefined): Day {
  const latest = today.year - (month > today.month ? 1 : 0);
  return today.with({ year: year ? Number(year) : latest, month, day: 1 });
}

const READINGS: [RegExp, (today: Day, ...parts: string[]) => [Day, Day]][] = [
  [/\b(?:today|tonight|this (?:morning|afternoon|evening))\b/, (today) => [today, today]],
  [/\btomorrow\b/, (today) => [today.add({ days: 1 }), today.add({ days: 1 })]],
  [/\byesterday\b/, (today) => [today.add({ days: -1 }), today.add({ days: -1 })]],
  [
    /\b(last|past|next) (\d{1,3}) (day|week|month|year)s?\b|\b(past) ()(week|month|year)\b/,
    (today, ...parts) => {
      const [direction, count, unit] = parts[0] ? parts : parts.slice(3);
      const length = { days: 0, [`${unit}s`]: Number(count || 1) };
      return direction === 'next' ? [today, today.add(length)] : [today.subtract(length), today];
    },
  ],
  [
    /\b(this|last|previous|next) (week|month|quarter|year)\b/,
    (today, which = '', unit = '') => calendarUnit(today, unit, { this: 0, next: 1 }[which] ?? -1),
  ],
  [/\b(?:ytd|year to date)\b/, (today) => [today.with({ month: 1, day: 1 }), today]],
  [
    /\bq([1-4])(?: (20\d\d))?\b/,
    (today, quarter, year) => months(startOf(today, Number(quarter) * 3 - 2, year), 3),
  ],
  [
    new RegExp(`\\b(in|for|during|since) (${MONTHS.join('|')})(?: (20\\d\\d))?\\b`),
    (today, word, month = '', year) => {
      const start = startOf(today, MONTHS.indexOf(month) + 1, year);
      return word === 'since' ? [start, today] : months(start, 1);
    },
  ],
  [
    /\b(in|for|during|since) (20\d\d)\b/,
    (today, word, year) => {
      const start = startOf(today, 1, year);
      return word === 'since' ? [start, today] : months(start, 12);
    },
  ],
  [
    new RegExp(`\\b(${WEEKDAYS.join('|')})\\b`),
    (today, name = '') => {
      const day = today.add({ days: (WEEKDAYS.indexOf(name) + 8 - today.dayOfWeek) % 7 });
      return [day, day];
    },
  ],
];

/** The days that a question names, both ends included. Weeks begin on Monday. */
export function periodIn(text: string, today: Day): Period | null {
  for (const [pattern, read] of READINGS) {
    const found = new RegExp(pattern, 'i').exec(text);
    if (!found) continue;

    const [from, to] = read(today, ...found.slice(1).map((part = '') => part.toLowerCase()));
    return { from: from.toString(), to: to.toString(), rest: text.replace(found[0], '') };
  }
  return null;
}
