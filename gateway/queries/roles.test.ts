import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { assign, saveTemplate } from '../../test/kit/assessments.ts';
import { assignToJob } from '../../test/kit/assignments.ts';
import { schedule } from '../../test/kit/interviews.ts';
import { draftOffer, euros, finalist, offerDesk } from '../../test/kit/offers.ts';
import { addMembers, createPool } from '../../test/kit/pools.ts';
import { postJob } from '../../test/kit/publications.ts';
import { upToDate } from '../../test/kit/scoring.ts';
import { createToken } from '../../test/kit/tokens.ts';
import { ownWorkspace } from '../../test/kit/workspace.ts';

const { operations } = JSON.parse(readFileSync('schema/persisted-queries.json', 'utf8'));

// What each role must and must never find in any query, written out from docs/roles.md.
const SEES = {
  admin: ['name', 'email', 'pay', 'band', 'score', 'elsewhere'],
  hr_admin: ['name', 'email', 'pay', 'band', 'score', 'elsewhere'],
  recruiter: ['name', 'email', 'pay', 'band', 'score'],
  hiring_manager: ['name', 'email', 'pay', 'band', 'score'],
  department_head: ['name', 'email', 'pay', 'band', 'score'],
  interviewer: ['name'],
  executive: [],
  compliance: [],
};
const SCOPED = ['recruiter', 'hiring_manager', 'department_head', 'interviewer'];

let workspace, people, marks, given;

beforeAll(async () => {
  workspace = await ownWorkspace();
  const desk = await offerDesk(workspace);
  const { department, recruiter } = desk;

  people = {};
  for (const role of Object.keys(SEES)) {
    people[role] = await workspace.person(role, SCOPED.includes(role) ? { department } : {});
  }

  const content = { salaryMin: euros('41234'), salaryMax: euros('99000') };
  const { job, application, candidate, email } = await finalist(desk, {
    name: 'Odile Marchetti',
    content,
  });
  await finalist(await offerDesk(workspace), { name: 'Bertil Achterberg' });
  await assignToJob(workspace.admin, job, people.hiring_manager, 'hiring_manager');
  await postJob(recruiter, job);
  await upToDate(recruiter, application);
  const interview = await schedule(recruiter, application, [people.interviewer]);
  const offer = await draftOffer(recruiter, application, { baseSalary: euros('76543') });

  const assessment = await assign(recruiter, application, await saveTemplate(workspace.admin));

  const pool = await createPool(recruiter);
  await addMembers(recruiter, pool, [candidate]);

  // A period in the past, whose figures cannot change between two readings.
  const metric = { metric: 'KPIS', to: '2020-12-31' };
  given = { poolMembers: { poolId: pool.id }, metricTotals: metric, metricTrend: metric };
  for (const [name, { id }] of Object.entries({
    job,
    application,
    candidate,
    assessment,
    interview,
    offer,
  })) {
    given[name] = { id };
  }
  marks = {
    name: 'Odile Marchetti',
    email,
    pay: '"76543.00"',
    band: '"41234.00"',
    score: '"currentScore.band":"',
    elsewhere: 'Bertil Achterberg',
  };
});

afterAll(() => workspace.stop());

const variablesOf = (name) => given[name] ?? {};

/** Every value in an answer, wherever it stands. */
function valuesIn(value) {
  if (typeof value !== 'object' || value === null) return value === null ? [] : [value];
  return Object.values(value).flatMap(valuesIn);
}

describe.each(Object.keys(SEES))('%s', (role) => {
  const answers = new Map();
  let offered;

  beforeAll(async () => {
    const token = await createToken(people[role]);
    offered = (await (await token.request('/queries')).json()).queries.map(({ name }) => name);

    for (const { name } of operations) {
      const response = await token.request(
        `/queries/${name}?${new URLSearchParams(variablesOf(name))}`,
      );
      answers.set(name, { status: response.status, ...(await response.json()) });
    }
  });

  test('can run the queries that the catalogue offers them, and no others', () => {
    const allowed = [...answers].filter(([, { status }]) => status !== 403);

    expect(allowed.map(([name]) => name)).toEqual(offered);
    expect(allowed.filter(([, { status }]) => status !== 200)).toEqual([]);
  });

  test('finds what the role may see, and nothing else', () => {
    const text = JSON.stringify([...answers.values()]);

    expect(Object.keys(marks).filter((mark) => text.includes(marks[mark]))).toEqual(SEES[role]);
  });

  test('gets no value that the app’s own API withholds', async () => {
    const extra = [];
    for (const { name, body } of operations) {
      const { data } = await people[role].send(body, variablesOf(name));
      const shown = new Set(valuesIn(data ?? null));

      for (const { withheld: _, ...cells } of answers.get(name).rows ?? []) {
        // These move with the clock.
        const { durationSeconds: __, 'meta.asOf': ___, ...still } = cells;
        extra.push(
          ...valuesIn(still)
            .filter((value) => !shown.has(value))
            .map((value) => [name, value]),
        );
      }
    }

    expect(extra).toEqual([]);
  });
});
