import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ALGORITHMS } from '../../subgraphs/intelligence/matching/algorithms.ts';
import { cases, config, skills } from './fixtures/frozen-inputs.ts';

// A failure here means that stored scores could no longer be recomputed. Never edit the numbers of a
// released version: see "Changing the algorithm" in docs/scoring.md.
const folder = new URL('fixtures/frozen-scores/', import.meta.url);

const inBrief = ({ overall, band, criteria }) =>
  `${overall} ${band} = ${criteria.map(({ contribution }) => contribution).join(' + ')}`;

test('every version that was frozen is still there, and every version is frozen', () => {
  expect(readdirSync(folder).toSorted()).toEqual(
    [...ALGORITHMS.keys()].map((version) => `${version}.json`).toSorted(),
  );
});

test.each([...ALGORITHMS])(
  'algorithm %s gives the numbers that it always gave',
  (version, algorithm) => {
    const prepare = algorithm(skills);
    const scores = Object.entries(cases).map(([name, { job, cvs }]) => {
      const score = prepare(job, config);
      return [name, cvs.map((cv) => inBrief(score(cv, '2026-06-15')))];
    });

    expect(Object.fromEntries(scores)).toEqual(
      JSON.parse(readFileSync(new URL(`${version}.json`, folder), 'utf8')),
    );
  },
);
