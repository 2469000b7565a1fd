// The words in which metrics are defined.
import type { Permission } from '../../../kit/index.ts';
import type { MetricDimension, MetricFilter, MetricUnit } from '../../generated.ts';
import type { Reader, Tally } from '../counting/read-counts.ts';

const FLOOR = 5;
export const PAY_FLOOR = 10;

/** Some of the facts, and so some people. */
export type Subjects = (tally: Tally) => boolean;

export interface Measure {
  key: string;
  label: string;
  unit: MetricUnit;
  currencyCode?: string;
  /** Whom it is worked out from, and any among them whom it counts. It is hidden where they are. */
  of: [Subjects, ...Subjects[]];
  /** Its `n` would give away a count that is hidden elsewhere. */
  hidesSize?: boolean;
  /** It is given for the whole period alone. */
  hasNoPoints?: boolean;
  value(tallies: Tally[]): number | null;
}

/** Groups of people that lie within each other, the whole first, then by what matters most. */
export interface Family {
  members: Subjects[];
  floor: number;
}

export interface Stage {
  key: string;
  label: string;
  isTerminal: boolean;
  isActive: boolean;
}

export interface Setting {
  /** In the order in which they are passed. */
  stages: Stage[];
  currencyCode: string | null;
  tallies: Tally[];
}

export interface Metric {
  label: string;
  definition: string;
  /** All of them; by default, `analytics.read`. */
  permissions?: Permission[];
  /** What it is always grouped by. */
  by?: MetricDimension;
  dimensions: MetricDimension[];
  filters: (keyof MetricFilter)[];
  /** The state at the period's end, so it has no buckets. */
  isSnapshot?: boolean;
  /** It reads history as it stands, and no tallies. */
  isLive?: boolean;
  read: Reader;
  define(setting: Setting): { families: Family[]; measures: Measure[] };
}

export const family = (...members: Subjects[]): Family => ({ members, floor: FLOOR });

export function ofKind(kind: string, ...keys: string[]): Subjects {
  return (tally) => tally.kind === kind && (keys.length === 0 || keys.includes(tally.key));
}

export function sizeOf(subjects: Subjects, tallies: Tally[]): number {
  return tallies.reduce((sum, tally) => sum + (subjects(tally) ? tally.count : 0), 0);
}

export function count(key: string, label: string, subjects: Subjects): Measure {
  return { key, label, unit: 'COUNT', of: [subjects], value: (all) => sizeOf(subjects, all) };
}

export function share(key: string, label: string, part: Subjects, whole: Subjects): Measure {
  return {
    key,
    label,
    unit: 'SHARE',
    of: [whole, part],
    value: (all) => (sizeOf(whole, all) > 0 ? sizeOf(part, all) / sizeOf(whole, all) : null),
  };
}

/** Between the two nearest values, as a spreadsheet's PERCENTILE is. */
function percentileOf(fraction: number, tallies: Tally[]): number | null {
  const sorted = tallies.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0));
  const valueAt = (rank: number): number => {
    let passed = 0;
    return sorted.find((tally) => (passed += tally.count) > rank)?.value ?? 0;
  };

  const place = (sizeOf(() => true, sorted) - 1) * fraction;
  if (place < 0) return null;

  const [low, high] = [valueAt(Math.floor(place)), valueAt(Math.ceil(place))];
  return low + (high - low) * (place % 1);
}

type Statistic = (key: string, label: string, subjects: Subjects, unit?: MetricUnit) => Measure;

function statistic(compute: (tallies: Tally[]) => number | null): Statistic {
  return (key, label, subjects, unit = 'DAYS') => ({
    key,
    label,
    unit,
    of: [subjects],
    value: (all) => compute(all.filter(subjects)),
  });
}

export const median = statistic((tallies) => percentileOf(0.5, tallies));

export const ninetieth = statistic((tallies) => percentileOf(0.9, tallies));

export const mean = statistic((tallies) =>
  tallies.length > 0
    ? tallies.reduce((sum, tally) => sum + (tally.value ?? 0) * tally.count, 0) /
      sizeOf(() => true, tallies)
    : null,
);

export const OF_JOBS: Pick<Metric, 'dimensions' | 'filters'> = {
  dimensions: ['BUSINESS_UNIT', 'DEPARTMENT', 'LOCATION', 'JOB', 'RECRUITER'],
  filters: ['businessUnitId', 'departmentId', 'locationId', 'jobId', 'recruiterId'],
};

export const OF_APPLICATIONS: Pick<Metric, 'dimensions' | 'filters'> = {
  dimensions: [...OF_JOBS.dimensions, 'SOURCE'],
  filters: [...OF_JOBS.filters, 'sourceKey'],
};
