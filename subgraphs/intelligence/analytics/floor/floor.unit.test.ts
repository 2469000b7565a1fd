import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hideCounts } from './table.ts';

const FLOOR = 5;

const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);

/** `grid` is groups of buckets of [said yes, said no]. Gives the cells, and what is shown of each. */
function publish(grid) {
  const cellOf = (leaves) => ({ leaves });
  const table = {
    total: cellOf(grid.flat()),
    series: grid.map((row, index) => ({
      keys: [String(index)],
      total: cellOf(row),
      points: row.map((leaf) => cellOf([leaf])),
    })),
  };
  const counts = [
    ({ leaves }) => sum(leaves.flat()),
    ({ leaves }) => sum(leaves.map(([yes]) => yes)),
  ];
  const hiders = hideCounts(table, counts, FLOOR);

  return [table.total, ...table.series.flatMap(({ total, points }) => [total, ...points])].flatMap(
    (cell) =>
      counts.map((count, index) => ({
        read: () => count(cell),
        value: count(cell),
        isHidden: hiders[index](cell),
        cell,
        index,
      })),
  );
}

const size = fc.oneof(
  fc.constant(0),
  fc.integer({ min: 1, max: 6 }),
  fc.integer({ min: 5, max: 30 }),
);
const grids = fc.integer({ min: 1, max: 4 }).chain((buckets) =>
  fc.array(fc.array(fc.tuple(size, size), { minLength: buckets, maxLength: buckets }), {
    minLength: 1,
    maxLength: 4,
  }),
);

const check = (holds) =>
  fc.assert(
    fc.property(grids, (grid) => holds(grid.map((row) => row.map((leaf) => [...leaf])))),
    { seed: 8, numRuns: 400 },
  );

test('no count, and no remainder of a share, is shown for one to four people', () => {
  check((grid) => {
    const told = publish(grid)
      .filter(({ isHidden }) => !isHidden)
      .flatMap(({ value, cell, index }) =>
        index === 0 ? [value] : [value, sum(cell.leaves.flat()) - value],
      );
    expect(told.filter((people) => people > 0 && people < FLOOR)).toEqual([]);
  });
});

/** One person more, fewer or elsewhere; or two who swap their answers. */
function otherWorlds(leaves) {
  const steps = (by) => [[], ...leaves.flatMap((leaf) => [[[leaf, 0, by]], [[leaf, 1, by]]])];
  return [
    ...steps(-1).flatMap((less) => steps(1).map((more) => [...less, ...more])),
    ...leaves.flatMap((one) =>
      leaves.map((other) => [
        [one, 0, 1],
        [one, 1, -1],
        [other, 0, -1],
        [other, 1, 1],
      ]),
    ),
  ];
}

test('for every hidden small count, other people would give the same figures and another count', () => {
  check((grid) => {
    const figures = publish(grid);
    const doubtful = new Set();

    for (const steps of otherWorlds(grid.flat())) {
      for (const [leaf, answer, by] of steps) leaf[answer] += by;
      const changed = figures.filter(({ read, value }) => read() !== value);
      const isPossible = steps.every(([leaf, answer]) => leaf[answer] >= 0);
      if (isPossible && changed.every(({ isHidden }) => isHidden))
        changed.forEach((one) => doubtful.add(one));
      for (const [leaf, answer, by] of steps) leaf[answer] -= by;
    }

    const small = figures.filter(({ value }) => value > 0 && value < FLOOR);
    expect(small.filter((figure) => !doubtful.has(figure))).toEqual([]);
  });
});

test.each([
  [
    [20, 0, 9, 5],
    [20, 0, 9, 5],
  ],
  [
    [20, 3, 9, 30],
    [20, null, null, 30],
  ],
  [
    [20, 3, 2, 0],
    [20, null, null, 0],
  ],
  [
    [1, 2, 9, 30],
    [null, null, null, 30],
  ],
  [
    [1, 1, 1, 1, 1, 8, 30],
    [null, null, null, null, null, null, 30],
  ],
  [
    [4, 4, 8, 30],
    [null, null, null, 30],
  ],
])('of the months %j, it shows %j and their total', (months, expected) => {
  const [total, , ...points] = publish([months.map((count) => [count, 0])])
    .filter(({ index }) => index === 0)
    .map(({ value, isHidden }) => (isHidden ? null : value));

  expect(points).toEqual(expected);
  expect(total).toBe(sum(months));
});
