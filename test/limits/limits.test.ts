// Nothing here is timed. Work that outgrows its input meets the cap on the heap, or Jest's timeout.
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { CV_LIMITS, LIMITS, RATE_LIMITS } from '../../subgraphs/kit/limits.ts';
import { AGES } from './cases/ages.ts';
import { AI } from './cases/ai.ts';
import { API } from './cases/api.ts';
import { CANDIDATES } from './cases/candidates.ts';
import { CVS } from './cases/cvs.ts';
import { FILES } from './cases/files.ts';
import { IMPORTS } from './cases/imports.ts';
import { INTERVIEWS } from './cases/interviews.ts';
import { JOBS } from './cases/jobs.ts';
import { OFFERS } from './cases/offers.ts';
import { ORGANISATION } from './cases/organisation.ts';
import { RATES } from './cases/rates.ts';
import { SCORING } from './cases/scoring.ts';
import { CRAFTED } from './crafted.ts';
import { startWorld } from './world.ts';

const under = (prefix, table) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [`${prefix}.${name}`, value]));

const { importArchive, ...sizes } = LIMITS;
const limits = {
  ...sizes,
  ...importArchive,
  ...under('cv', CV_LIMITS),
  ...under('rate', RATE_LIMITS),
};
const cases = {
  ...AGES,
  ...AI,
  ...API,
  ...CANDIDATES,
  ...FILES,
  ...IMPORTS,
  ...INTERVIEWS,
  ...JOBS,
  ...OFFERS,
  ...ORGANISATION,
  ...SCORING,
  ...under('cv', CVS),
  ...under('rate', RATES),
};

let world;
beforeAll(async () => {
  world = await startWorld();
});
beforeEach(() => world.sql('delete from platform.rate_limit'));
afterAll(() => world.end());

test('each limit has a case, and each case a limit', () => {
  expect(Object.keys(cases).toSorted()).toEqual(Object.keys(limits).toSorted());
});

test.each(Object.keys(cases))('%s holds', async (name) => {
  expect.hasAssertions();
  await cases[name](world, limits[name], name);
});

test.each(CRAFTED)('%s gets its answer', async (_, send, answer) => {
  expect((await send(world)) ?? 'Accepted').toMatch(answer);
});
