import type { TableRow } from '../../kit/index.ts';
import { DIMENSIONS } from '../analytics/dimensions.ts';
import type { MetricFigure, MetricMeasure, MetricResult } from '../generated.ts';

function headingOf({ label, unit, currencyCode }: MetricMeasure): string {
  const units = {
    COUNT: '',
    SHARE: '0 to 1',
    DAYS: 'days',
    HOURS: 'hours',
    SECONDS: 'seconds',
    MONEY: currencyCode,
  };
  return units[unit] ? `${label} (${units[unit]})` : label;
}

function cellOf(figure?: MetricFigure): string | number {
  return figure?.isSuppressed ? 'Hidden' : (figure?.value ?? '');
}

/** A row for each group and bucket, then for each group, then for all. Each says whose it is and how fresh. */
export function sheetOf({ measures, groupBy, period, meta }: MetricResult): {
  headings: string[];
  rows: TableRow[];
} {
  const whole = `${period.from} to ${period.to}`;
  const row = (
    groups: string[],
    when: string,
    figureOf: (measure: MetricMeasure) => MetricFigure | undefined,
  ): TableRow => [
    ...groups,
    when,
    ...measures.map((measure) => cellOf(figureOf(measure))),
    meta.scopeApplied,
    meta.asOf.toISOString(),
  ];

  const rows = (measures[0]?.series ?? []).flatMap(({ groups, points }, index) => {
    const names = groups.map(({ label }) => label);
    return [
      ...points.map(({ bucket }, at) =>
        row(names, bucket, ({ series }) => series[index]?.points[at]),
      ),
      ...(groupBy.length > 0 ? [row(names, whole, ({ series }) => series[index]?.total)] : []),
    ];
  });

  return {
    headings: [
      ...groupBy.map((dimension) => DIMENSIONS[dimension].label),
      'Period',
      ...measures.map(headingOf),
      'Scope',
      'As of',
    ],
    rows: [
      ...rows,
      row(
        groupBy.map(() => 'All'),
        whole,
        ({ total }) => total,
      ),
    ],
  };
}
