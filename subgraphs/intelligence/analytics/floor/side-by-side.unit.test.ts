import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { METRICS } from '../metrics/catalogue.ts';
import { arrange, figuresOf } from '../tabulate.ts';

const MONTHS = ['01', '02', '03', '04', '05'];
const SOURCES = ['agency', 'referral', 'site'];
const stages = ['applied', 'interview'].map((key) => ({ key, label: key, isActive: true }));

/** The furthest stage, which is empty for a hire, and whether it is still in progress. */
const COURSES = [
  ['applied', 0],
  ['applied', 1],
  ['interview', 0],
  ['interview', 1],
  ['', 0],
];

const GROUPS = SOURCES.flatMap((source) =>
  MONTHS.flatMap((bucket) =>
    COURSES.map(([key, value]) => ({ kind: 'applied', keys: [source], bucket, key, value })),
  ),
);

const all = () => true;
const hired = ({ key }) => key === '';
const interviewed = ({ key }) => key !== 'applied';
const running = ({ value }) => value === 1;

/** Whom each measure counts. A share tells its part, once its whole is known. */
const COUNTS = {
  applications: all,
  in_progress: running,
  reached_applied: all,
  reached_interview: interviewed,
  reached_hired: hired,
  interview_rate: interviewed,
  hire_rate: hired,
};

/** Each figure of an answer, as a row of ones for the groups that it adds up. */
function figuresIn(key, groups) {
  const metric = METRICS[key];
  const keysOf = (group) => (metric.by ? group.keys : []);
  const tallies = groups
    .filter(({ count }) => count > 0)
    .map((group) => ({ ...group, keys: keysOf(group) }));
  const { families, measures } = metric.define({ stages, tallies });

  return figuresOf(arrange(tallies, MONTHS, []), families, measures)
    .filter(({ measure }) => COUNTS[measure.key])
    .flatMap(({ measure, figures: { total, series } }) => {
      const figure = ({ isSuppressed }, keys, month) => ({
        isSuppressed,
        row: groups.map((group) =>
          Number(
            COUNTS[measure.key](group) &&
              (!keys || keysOf(group).join() === keys.join()) &&
              (!month || group.bucket === month),
          ),
        ),
      });
      return [
        figure(total),
        ...series.flatMap((one) => [
          figure(one.total, one.keys),
          ...one.points.map((point, index) => figure(point, one.keys, MONTHS[index])),
        ]),
      ];
    });
}

/** By Gaussian elimination: whether adding and subtracting the known rows gives another. */
function solverFor(known) {
  const basis = [];
  const leadOf = (row) => row.findIndex((value) => Math.abs(value) > 1e-9);
  const reduce = (row) =>
    basis.reduce((rest, [lead, base]) => {
      const factor = rest[lead] / base[lead];
      return factor ? rest.map((value, index) => value - factor * base[index]) : rest;
    }, row);

  for (const row of known) {
    const rest = reduce(row);
    if (leadOf(rest) >= 0) basis.push([leadOf(rest), rest]);
  }
  return (row) => leadOf(reduce(row)) < 0;
}

const count = fc.oneof(
  { weight: 3, arbitrary: fc.constant(0) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 4 }) },
  { weight: 3, arbitrary: fc.integer({ min: 5, max: 12 }) },
);

test('no sum of the dashboard’s figures gives back a small group', () => {
  const counts = fc.array(count, { minLength: GROUPS.length, maxLength: GROUPS.length });

  fc.assert(
    fc.property(counts, fc.integer({ min: 1, max: 15 }), (sizes, sparseness) => {
      const groups = GROUPS.map((group, index) => ({
        ...group,
        count: Math.floor(index / COURSES.length) % sparseness === 0 ? sizes[index] : 0,
      }));
      const figures = ['KPIS', 'FUNNEL', 'SOURCE_PERFORMANCE'].flatMap((key) =>
        figuresIn(key, groups),
      );
      const sizeOf = (row) => row.reduce((sum, one, index) => sum + one * groups[index].count, 0);
      const isGivenBy = solverFor(figures.filter((one) => !one.isSuppressed).map(({ row }) => row));

      const turnedDown = groups.map((group) => Number(!hired(group) && !running(group)));
      const small = [...figures.map(({ row }) => row), turnedDown].filter(
        (row) => sizeOf(row) > 0 && sizeOf(row) < 5,
      );
      expect(small.filter(isGivenBy).map(sizeOf)).toEqual([]);
    }),
    { seed: 8, numRuns: 150, endOnFailure: true },
  );
});
