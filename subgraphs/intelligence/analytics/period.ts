import { Temporal } from 'temporal-polyfill';
import { invalid, LIMITS } from '../../kit/index.ts';
import type { Granularity } from '../generated.ts';

export interface Period {
  from: string;
  to: string;
  granularity: Granularity;
  /** The first day of each. The first and the last may be cut short by the period. */
  buckets: string[];
}

export interface PeriodQuestion {
  from?: string | null;
  to?: string | null;
  granularity?: Granularity | null;
}

type Day = Temporal.PlainDate;

const STEPS: Record<Granularity, { startOf(day: Day): Day; step: Temporal.DurationLike }> = {
  DAY: { startOf: (day) => day, step: { days: 1 } },
  WEEK: { startOf: (day) => day.subtract({ days: day.dayOfWeek - 1 }), step: { weeks: 1 } },
  MONTH: { startOf: (day) => day.with({ day: 1 }), step: { months: 1 } },
  QUARTER: {
    startOf: (day) => day.with({ day: 1, month: day.month - ((day.month - 1) % 3) }),
    step: { months: 3 },
  },
};

/** By default, the twelve months that end with this one. */
export function periodOf(question: PeriodQuestion, today: string): Period {
  const to = Temporal.PlainDate.from(question.to ?? today);
  const from = Temporal.PlainDate.from(question.from ?? to.with({ day: 1 }).subtract({ months: 11 }));
  const days = from.until(to).days + 1;

  if (days < 1) throw invalid('invalid_period', 'The period ends before it begins.');
  if (from.year < 1900) throw invalid('invalid_period', 'The period must begin after 1900.');
  if (Temporal.PlainDate.compare(to, from.add({ years: LIMITS.metricWindowYears })) > 0) {
    throw invalid('window_too_large', `A period spans at most ${LIMITS.metricWindowYears} years.`);
  }

  const granularity = question.granularity ?? (days <= 14 ? 'DAY' : days <= 100 ? 'WEEK' : 'MONTH');
  const { startOf, step } = STEPS[granularity];

  const buckets: string[] = [];
  for (let day = startOf(from); Temporal.PlainDate.compare(day, to) <= 0; day = day.add(step)) {
    if (buckets.push(day.toString()) > LIMITS.metricBuckets) {
      const message = `This period has more than ${LIMITS.metricBuckets} ${granularity.toLowerCase()}s. Shorten it, or count in larger steps.`;
      throw invalid('granularity_too_fine_for_window', message);
    }
  }
  return { from: from.toString(), to: to.toString(), granularity, buckets };
}

export function daysBefore(day: string, days: number): string {
  return Temporal.PlainDate.from(day).subtract({ days }).toString();
}

/** The days that can be read by the month: from `start` until before `end`. Perhaps none. */
export function wholeMonthsOf({ from, to, granularity }: Period): { start: string; end: string } {
  const start = Temporal.PlainDate.from(daysBefore(from, 1)).with({ day: 1 }).add({ months: 1 });
  const end = Temporal.PlainDate.from(to).add({ days: 1 }).with({ day: 1 });

  return ['MONTH', 'QUARTER'].includes(granularity) && Temporal.PlainDate.compare(start, end) < 0
    ? { start: start.toString(), end: end.toString() }
    : { start: from, end: from };
}
