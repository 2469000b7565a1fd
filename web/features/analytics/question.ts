// A question to a metric, as it stands in the address.
import type { MetricCatalogueQuery, MetricQueryVariables } from './analytics.generated.ts';

export type Question = MetricQueryVariables;
export type Description = MetricCatalogueQuery['metricCatalogue']['metrics'][number];

export const RANGES = [
  { value: 'LAST_30_DAYS', label: 'Last 30 days' },
  { value: 'LAST_90_DAYS', label: 'Last 90 days' },
  { value: 'LAST_12_MONTHS', label: 'Last 12 months' },
  { value: 'THIS_YEAR', label: 'This year' },
  { value: 'PREVIOUS_MONTH', label: 'Previous month' },
  { value: 'PREVIOUS_QUARTER', label: 'Previous quarter' },
] as const;

export const GRANULARITIES = [
  { value: 'DAY', label: 'By day' },
  { value: 'WEEK', label: 'By week' },
  { value: 'MONTH', label: 'By month' },
  { value: 'QUARTER', label: 'By quarter' },
] as const;

export const CHART_TYPES = [
  { value: 'BAR', label: 'Totals' },
  { value: 'LINE', label: 'Over time' },
  { value: 'TABLE', label: 'Table' },
] as const;

export type ChartType = (typeof CHART_TYPES)[number]['value'];

const NO_FILTER = {
  businessUnitId: '',
  departmentId: '',
  locationId: '',
  jobId: '',
  recruiterId: '',
  sourceKey: '',
  configVersionId: '',
};

export const NO_SELECTION = { ...NO_FILTER, range: 'LAST_12_MONTHS', from: '', to: '' };

export type Selection = typeof NO_SELECTION;

/** Of the filters in the address, only those that are `offered` count. */
export function selected(
  selection: Selection,
  offered: string[],
): Pick<Question, 'range' | 'from' | 'to' | 'filter'> {
  const range = RANGES.find(({ value }) => value === selection.range)?.value;
  const set = Object.entries(selection).filter(([name, value]) => value && offered.includes(name));

  return {
    ...(range ? { range } : { from: selection.from || null, to: selection.to || null }),
    filter: Object.fromEntries(set),
  };
}

export function pathOf(key: string): string {
  return `/analytics/${key.toLowerCase().replaceAll('_', '-')}`;
}

export function addressOf(
  { key, range, from, to, granularity, groupBy, filter }: Question,
  more: Record<string, string | null> = {},
): string {
  const given = {
    range: from || to ? 'CUSTOM' : range === NO_SELECTION.range ? null : range,
    from,
    to,
    granularity,
    by: [groupBy ?? []].flat().join(),
    ...filter,
    ...more,
  };
  const search = new URLSearchParams(
    Object.entries(given).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return search.size > 0 ? `${pathOf(key)}?${search}` : pathOf(key);
}
