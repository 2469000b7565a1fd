import type { MetricFigure } from '../generated.ts';
import type { PlacedTally, Tally } from './counting/read-counts.ts';
import { hideCounts, mapTable, type Table } from './floor/table.ts';
import { type Family, type Measure, sizeOf } from './metrics/measures.ts';

/** The series `always` are there also when they count nothing. */
export function arrange(
  tallies: PlacedTally[],
  buckets: string[],
  always: string[][],
): Table<Tally[]> {
  const series = new Map<string, Table<Tally[]>['series'][number]>();
  const seriesOf = (keys: string[]): Table<Tally[]>['series'][number] => {
    const one = series.get(keys.join()) ?? { keys, total: [], points: buckets.map(() => []) };
    series.set(keys.join(), one);
    return one;
  };

  always.forEach(seriesOf);
  for (const tally of tallies) {
    const { total, points } = seriesOf(tally.keys);
    total.push(tally);
    points[buckets.indexOf(tally.bucket ?? '')]?.push(tally);
  }
  return { total: tallies, series: [...series.values()] };
}

const HIDDEN: MetricFigure = {
  value: null,
  n: null,
  isSuppressed: true,
  reason: 'BELOW_MINIMUM_GROUP_SIZE',
};

/** The only way from counts to figures, so nothing can pass the floor by. */
export function figuresOf(
  table: Table<Tally[]>,
  families: Family[],
  measures: Measure[],
): { measure: Measure; floor: number; figures: Table<MetricFigure> }[] {
  const rules = new Map(
    families.flatMap(({ members, floor }) => {
      const counts = members.map((subjects) => (tallies: Tally[]) => sizeOf(subjects, tallies));
      const hiders = hideCounts(table, counts, floor);
      return members.map((subjects, index) => [subjects, { floor, isHidden: hiders[index] }]);
    }),
  );

  return measures.map((measure) => ({
    measure,
    floor: Math.max(...measure.of.map((subjects) => rules.get(subjects)?.floor ?? 0)),

    figures: mapTable(table, (tallies) => {
      if (measure.of.some((subjects) => rules.get(subjects)?.isHidden?.(tallies) ?? true)) {
        return HIDDEN;
      }
      const value = measure.value(tallies);
      return {
        value: value === null ? null : Math.round(value * 10_000) / 10_000,
        n: measure.hidesSize ? null : sizeOf(measure.of[0], tallies),
        isSuppressed: false,
        reason: null,
      };
    }),
  }));
}
