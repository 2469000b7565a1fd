import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { totalOf, verdictOf } from './marking.ts';

test('a score passes exactly when its true share reaches the pass mark', () => {
  const between = (min, max) => fc.integer({ min, max });

  fc.assert(
    fc.property(between(1, 100_000), between(0, 100), between(-1, 1), (most, passMark, offset) => {
      const got = Math.min(most, Math.max(0, Math.round((most * passMark) / 100) + offset));
      const { passed } = verdictOf({ rawScore: got / 100, maxScore: most / 100 }, passMark);
      expect(passed).toBe(got * 100 >= passMark * most);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('sections add up exactly, and each needs one score', () => {
  const sections = [
    { title: 'A', maxScore: 1 },
    { title: 'B', maxScore: 1 },
  ];
  const [a, b] = [
    { title: 'A', score: 0.1 },
    { title: 'B', score: 0.2 },
  ];

  expect(totalOf(sections, { sectionScores: [a, b], rawScore: 0.3 }).problems).toEqual([]);
  expect(totalOf(sections, { sectionScores: [a, a] }).problems).toMatchObject([
    { path: 'sectionScores' },
  ]);
});
