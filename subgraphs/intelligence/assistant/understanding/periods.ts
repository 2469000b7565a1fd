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
const MONTH = `(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)`;
const DAY = String.raw`(20\d\d-\d\d-\d\d)`;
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

const numberOf = (month = ''): number =>
  MONTHS.findIndex((name) => name.startsWith(month.slice(0, 3))) + 1;

function dayOf(today: Day, iso = ''): Day {
  const [year = 0, month = 1, day = 1] = iso.split('-').map(Number);
  return today.with({ year, month: month || 1, day: day || 1 });
}

const READINGS: [RegExp, (today: Day, ...parts: string[]) => [Day, Day]][] = [
  [
    new RegExp(`\\b(?:(?:from|between) )?${DAY} (?:to|and|until) ${DAY}|\\bsince ${DAY}`),
    (today, first, last, since) =>
      since ? [dayOf(today, since), today] : [dayOf(today, first), dayOf(today, last)],
  ],
  [
    new RegExp(
      `\\b(?:(?:from|between) )?${MONTH}(?: (20\\d\\d))? (?:to|and|until|through) ${MONTH}(?: (20\\d\\d))?\\b`,
    ),
    (today, first, firstYear, last, lastYear) => {
      const count = ((numberOf(last) - numberOf(first) + 12) % 12) + 1;
      const start = lastYear
        ? startOf(today, numberOf(last), lastYear).subtract({ months: count - 1 })
        : startOf(today, numberOf(first), firstYear);
      const [, end] = months(start, count);
      return [firstYear ? startOf(today, numberOf(first), firstYear) : start, end];
    },
  ],
  [
    /\b(?:(?:in|for|during) )?(?:the )?(?:(first|second) half(?: of)?|h([12]))(?: (?:(20\d\d)|(the|this|last) year))?\b/,
    (today, half, number, year, which) => {
      const named = which ? String(today.year - Number(which === 'last')) : year;
      return months(startOf(today, half === 'first' || number === '1' ? 1 : 7, named), 6);
    },
  ],
  [/\b(?:today|tonight|this (?:morning|afternoon|evening))\b/, (today) => [today, today]],
  [/\btomorrow\b/, (today) => [today.add({ days: 1 }), today.add({ days: 1 })]],
  [/\byesterday\b/, (today) => [today.add({ days: -1 }), today.add({ days: -1 })]],
  [
    /\b(last|past|next) (\d{1,3}) (day|week|month|quarter|year)s?\b|\b(past) ()(week|month|quarter|year)\b/,
    (today, ...parts) => {
      const [direction, count, unit] = parts[0] ? parts : parts.slice(3);
      const size = Number(count || 1);
      const length = unit === 'quarter' ? { months: 3 * size } : { days: 0, [`${unit}s`]: size };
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
    new RegExp(`\\b(in|for|during|since) ${MONTH}(?: (20\\d\\d))?\\b`),
    (today, word, month, year) => {
      const start = startOf(today, numberOf(month), year);
      return word === 'since' ? [start, today] : months(start, 1);
    },
  ],
  [
    /(?:\b(in|for|during|since) |(?<![\w-]))(20\d\d)(?![\w-])/,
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

/** Words of time that `periodIn` left over. An answer that ignored them would be for other days. */
export function hasUnreadTime(rest: string): boolean {
  return new RegExp(
    `\\b(?:${MONTH}(?! i\\b)|since|before|until|ago|between|yesterday|q[1-4]|(?<!-)20\\d\\d|\\d+[/.]\\d+|spring|summer|autumn|winter|christmas|fortnight|(?:last|past|previous|this|next) (?:\\w+ ){0,2}(?:day|week|month|quarter|year)s?)\\b`,
    'i',
  ).test(rest);
}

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
