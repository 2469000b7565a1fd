import { Temporal } from 'temporal-polyfill';
import { invalid, LIMITS } from '../../kit/index.ts';
import type { Granularity, MetricRange } from '../generated.ts';

export interface Period {
  from: string;
  to: string;
  granularity: Granularity;
  /** The first day of each. The first and the last may be cut short by the period. */
  buckets: string[];
}

export interface PeriodQuestion {
  range?: MetricRange | null;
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

const yearBefore = (day: Day): Day => day.with({ day: 1 }).subtract({ months: 11 });

function whole(granularity: Granularity, today: Day): [Day, Day] {
  const last = STEPS[granularity].startOf(today).subtract({ days: 1 });
  return [STEPS[granularity].startOf(last), last];
}

const RANGES: Record<MetricRange, (today: Day) => [Day, Day]> = {
  LAST_30_DAYS: (today) => [today.subtract({ days: 29 }), today],
  LAST_90_DAYS: (today) => [today.subtract({ days: 89 }), today],
  LAST_12_MONTHS: (today) => [yearBefore(today), today],
  THIS_YEAR: (today) => [today.with({ month: 1, day: 1 }), today],
  PREVIOUS_MONTH: (today) => whole('MONTH', today),
  PREVIOUS_QUARTER: (today) => whole('QUARTER', today),
};

function endsOf({ range, from, to }: PeriodQuestion, today: string): [Day, Day] {
  if (range && (from || to)) throw invalid('invalid_period', 'Give a range or days, not both.');

  const last = Temporal.PlainDate.from(to ?? today);
  return from ? [Temporal.PlainDate.from(from), last] : RANGES[range ?? 'LAST_12_MONTHS'](last);
}

export function periodOf(question: PeriodQuestion, today: string): Period {
  const [from, to] = endsOf(question, today);
  const days = from.until(to).days + 1;

  if (days < 1) throw invalid('invalid_period', 'The period ends before it begins.');
  if (from.year < 1900 || to.year > 2999) {
    throw invalid('invalid_period', 'Give days between the years 1900 and 2999.');
  }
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

/** The days that can be read by the month: from `start` until before `end`. Perhaps none. */
export function wholeMonthsOf({ from, to, granularity }: Period): { start: string; end: string } {
  const start = Temporal.PlainDate.from(from)
    .subtract({ days: 1 })
    .with({ day: 1 })
    .add({ months: 1 });
  const end = Temporal.PlainDate.from(to).add({ days: 1 }).with({ day: 1 });

  return ['MONTH', 'QUARTER'].includes(granularity) && Temporal.PlainDate.compare(start, end) < 0
    ? { start: start.toString(), end: end.toString() }
    : { start: from, end: from };
}
