import { formatNumber, plural } from '../../kit/index.ts';
import type { FigureFragment, MetricFragment } from './analytics.generated.ts';

export type Measure = MetricFragment['measures'][number];

export function formatValue(value: number, { unit, currencyCode }: Measure): string {
  const rounded = Math.round(value * 10) / 10;

  if (unit === 'SHARE') return formatNumber(value, { style: 'percent', maximumFractionDigits: 1 });
  if (unit === 'DAYS') return plural(rounded, 'day');
  if (unit === 'HOURS') return plural(rounded, 'hour');
  if (unit === 'SECONDS') return plural(rounded, 'second');
  if (unit === 'MONEY' && currencyCode) {
    return formatNumber(value, {
      style: 'currency',
      currency: currencyCode,
      trailingZeroDisplay: 'stripIfInteger',
    });
  }
  return formatNumber(value);
}

export function formatFigure(figure: FigureFragment | undefined, measure: Measure): string {
  if (figure?.isSuppressed) return 'Hidden';
  return figure?.value == null ? '–' : formatValue(figure.value, measure);
}

export function formatBucket(day: string, { granularity }: MetricFragment['period']): string {
  const date = new Date(day);
  if (granularity === 'QUARTER')
    return `Q${Math.floor(date.getUTCMonth() / 3) + 1} ${date.getUTCFullYear()}`;

  const parts: Intl.DateTimeFormatOptions =
    granularity === 'MONTH'
      ? { month: 'short', year: 'numeric' }
      : { day: 'numeric', month: 'short' };
  return date.toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** Where a metric has a measure for each stage, those that are drawn together. */
export function stageMeasures({ key, measures }: MetricFragment): Measure[] {
  const prefix = key === 'FUNNEL' ? 'reached_' : key === 'TIME_IN_STAGE' ? 'median_' : null;
  return measures.filter((measure) => prefix && measure.key.startsWith(prefix));
}

/** Those that are given for each month or other step, and not only for the whole period. */
export function overTime(measures: Measure[]): Measure[] {
  return measures.filter(({ series }) => series.some(({ points }) => points.length > 0));
}

/** Of a measure's figures over time, the share that is hidden. */
export function hiddenShareOf({ series }: Measure): number {
  const points = series.flatMap((one) => one.points);
  return points.filter(({ isSuppressed }) => isSuppressed).length / (points.length || 1);
}

export function isEmpty({ measures }: MetricFragment): boolean {
  return measures.every(({ total }) => !total.isSuppressed && !total.n);
}

export function hasHidden(measures: Measure[], { inPoints }: { inPoints: boolean }): boolean {
  return measures
    .flatMap(({ total, series }) => [
      total,
      ...series.flatMap((one) => [one.total, ...(inPoints ? one.points : [])]),
    ])
    .some(({ isSuppressed }) => isSuppressed);
}
