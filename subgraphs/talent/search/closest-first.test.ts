import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import { runSql } from '../../../test/kit/server.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

const PEOPLE = [
  { name: 'Ruby Tarnwick', skills: ['Excel'], summary: 'Kept the books.' },
  { name: 'Rubyanne Oakhollow', skills: ['Scala'], summary: 'Wrote reports.' },
  { name: 'Ines Fernlow', skills: ['Ruby', 'Scala'], summary: 'Built shops.' },
  { name: 'Omar Brightmoor', skills: ['Ruby'], summary: 'Once tried Scala.' },
  { name: 'Wen Ashgrove', skills: ['Scala'], summary: 'Once tried Ruby.' },
  { name: 'Piet Larkfield', skills: ['Excel'], summary: 'Read of Ruby and Scala.' },
  { name: 'Sana Thornbury', skills: ['Excel'], summary: 'Read of Ruby and Scala.' },
];
const SEARCHES = [
  'ruby',
  'ruby scala',
  'ruby OR scala',
  'ruby -excel',
  'read',
  'tarnwik OR rubya OR read',
];

const ids = [];
let workspace, recruiter;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  const desk = await hiringDesk(workspace);
  ({ recruiter } = desk);
  for (const cv of PEOPLE) ids.push((await apply(recruiter, desk.job, cv)).candidate.id);
});

async function found(q, first, after) {
  const { nodes, pageInfo } = await recruiter.query(
    `query ($q: String, $first: Int, $after: String) {
      candidates(q: $q, first: $first, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`,
    { q, first, after },
  );
  const later = pageInfo.hasNextPage ? await found(q, first, pageInfo.endCursor) : [];
  return [...nodes.map(({ id }) => id), ...later];
}

const addedDaysAgo = (days) =>
  runSql(
    workspace.databaseUrl,
    `update talent.candidate set created_at = now() - days * interval '1 day'
     from unnest('{${ids.join()}}'::uuid[], array[${days.join()}]) as given (id, days)
     where candidate.id = given.id`,
  );

test('an older candidate who is closer comes before the newest, who fill the page', async () => {
  await addedDaysAgo([300, 250, 200, 150, 2, 1, 0]);

  expect(await found('ruby', 1)).toEqual([0, 3, 2, 6, 5, 4].map((index) => ids[index]));
});

test('short pages give the order of one long page, whenever people were added', async () => {
  const ages = fc.array(fc.constantFrom(0, 1, 3, 9, 20, 60, 300), {
    minLength: ids.length,
    maxLength: ids.length,
  });

  await fc.assert(
    fc.asyncProperty(
      ages,
      fc.constantFrom(...SEARCHES),
      fc.constantFrom(1, 2),
      async (days, q, first) => {
        await addedDaysAgo(days);
        await runSql(
          workspace.databaseUrl,
          `delete from platform.rate_limit where key like 'search%'`,
        );

        expect(await found(q, first)).toEqual(await found(q, 100));
      },
    ),
    { seed: 20, numRuns: 16 },
  );
});
