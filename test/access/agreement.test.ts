import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ownWorkspace } from '../kit/workspace.ts';
import { BUILT_IN, expectedFor, READS } from './fixtures/oracle.ts';
import { buildWorld } from './fixtures/world.ts';

let workspace, world, person;

beforeAll(async () => {
  workspace = await ownWorkspace();
  world = await buildWorld(workspace);
  person = await workspace.person(null);
}, 300_000);
afterAll(() => workspace.stop());

/** Up to `maxLength` spells, which may be over, in force or still to come. */
const spells = (keys, scopes, maxLength) =>
  fc.uniqueArray(
    fc.record({
      key: fc.constantFrom(...keys),
      scope: fc.constantFrom(...scopes),
      from: fc.constantFrom(-1, -2, -3, -12, 2),
      days: fc.constantFrom(10, 29),
    }),
    { maxLength, selector: ({ key, scope }) => `${key} ${scope.id}` },
  );

function people() {
  const keys = [...Object.keys(BUILT_IN), 'custom', 'custom'];

  return fc.record({
    custom: fc.record({
      permissions: fc.subarray(READS, { minLength: 2 }),
      worksAs: fc.constantFrom(null, 'INTERVIEWER', 'HIRING_MANAGER', 'RECRUITER'),
      isByAssignment: fc.boolean(),
      hidesScores: fc.boolean(),
    }),
    roles: spells(
      keys,
      [...world.places, ...world.places, ...world.work, ...world.pools, ...world.pools],
      3,
    ),
    grants: spells(keys, world.work, 1),
    assignments: spells(['sourcer', 'hiring_manager', 'interviewer'], world.work, 3),
  });
}

/** Behind the API, which rightly lets nobody write the past. */
async function become({ custom, roles, grants, assignments }) {
  const text = (value) => (value === null ? 'null' : `'${value}'`);
  const dates = ({ from, days }) =>
    `now() + ${from} * interval '24 hours', now() + ${from + days} * interval '24 hours'`;
  const columns = 'user_id, valid_from, valid_to, assigned_by_id, reason';
  const common = (spell) => `'${person.id}', ${dates(spell)}, '${workspace.admin.id}', 'A test'`;

  const give = (table, scopeTypes) => (spell) =>
    `
    insert into policy.${table} (${columns}, role_id, ${scopeTypes}, scope_id)
    select ${common(spell)}, id, ${scopeTypes.map(() => text(spell.scope.type))}, ${text(spell.scope.id)}
    from policy.role where key = '${spell.key}'`;

  function assign(spell) {
    const kind = spell.scope.type === 'JOB' ? 'job' : 'application';
    return `insert into hiring.${kind}_assignment (${columns}, role_key, ${kind}_id)
      values (${common(spell)}, '${spell.key}', '${spell.scope.id}')`;
  }

  const tables = [
    'policy.role_assignment',
    'policy.access_grant',
    'hiring.job_assignment',
    'hiring.application_assignment',
  ];
  const statements = [
    'delete from platform.rate_limit',
    ...tables.map((table) => `delete from ${table} where user_id = '${person.id}'`),
    `update policy.role set permissions = '{${custom.permissions}}', works_as = ${text(custom.worksAs)},
       is_by_assignment = ${custom.isByAssignment}, hides_scores = ${custom.hidesScores}
     where key = 'custom'`,
    ...roles.map(give('role_assignment', ['scope_type'])),
    ...grants.map(give('access_grant', ['scope_type', 'subject_type'])),
    ...assignments.map(assign),
  ];
  await workspace.sql(statements.join(';'));
}

/** Lacking a permission altogether is a refusal, and counts as seeing nothing. */
async function ask(client, selection) {
  const { data, errors = [] } = await client.send(`{ ${selection} }`);
  expect(errors.filter(({ extensions }) => extensions.code !== 'permission_denied')).toEqual([]);
  return data ?? {};
}

async function listed(field, selection = 'id') {
  const { list } = await ask(person, `list: ${field} { nodes { ${selection} } }`);
  return list?.nodes ?? [];
}

async function askOfEach(client, rows, field) {
  const data = await ask(client, rows.map(({ id }, index) => `r${index}: ${field(id)}`).join(' '));
  return rows.map(({ id }, index) => ({ id, answer: data[`r${index}`] }));
}

const idsOf = (rows) => rows.map(({ id }) => id).toSorted();

async function explained(rows, type, permission = null) {
  const answers = await askOfEach(
    workspace.admin,
    rows,
    (id) => `accessExplanation(userId: "${person.id}", subjectType: ${type}, subjectId: "${id}",
      permission: ${JSON.stringify(permission)}) { isAllowed reasons { origin validFrom } }`,
  );

  // An administrator sees everything, so a yes must name a grant, and a no must say something.
  for (const { answer } of answers) {
    expect(answer.reasons.length).toBeGreaterThan(0);
    expect(answer.isAllowed && answer.reasons.some(({ origin }) => !origin)).toBe(false);
  }
  return idsOf(answers.filter(({ answer }) => answer.isAllowed));
}

async function seenOf(type) {
  const rows = world[`${type}s`];
  const single = await askOfEach(person, rows, (id) => `${type}(id: "${id}") { id }`);

  return {
    list: idsOf(await listed(`${type}s`)),
    search: idsOf(await listed(`${type}s(q: "quokka")`)),
    single: idsOf(single.filter(({ answer }) => answer)),
    explain: await explained(rows, type.toUpperCase()),
  };
}

test('lists, single reads, counts, search and explain agree with the written rules', async () => {
  const sizes = new Set();
  let seenThroughPools = 0;

  const agreement = fc.asyncProperty(people(), async (given) => {
    await become(given);
    const expected = expectedFor(world, given);
    sizes.add(expected.applications.length);
    if (expected.candidates.length > expected.applications.length) seenThroughPools += 1;

    for (const type of ['job', 'application', 'candidate']) {
      const ids = expected[`${type}s`];
      expect(await seenOf(type)).toEqual({ list: ids, search: ids, single: ids, explain: ids });
    }

    for (const { id, applicationCounts } of await listed(
      'jobs',
      'id applicationCounts { total }',
    )) {
      const theirs = world.applications.filter((one) => expected.applications.includes(one.id));
      expect(applicationCounts.total).toBe(theirs.filter(({ jobId }) => jobId === id).length);
    }

    const rows = await listed('applications', 'id viewerCan(permission: "scoring.read")');
    expect(idsOf(rows.filter(({ viewerCan }) => viewerCan))).toEqual(expected.scored);
    expect(await explained(world.applications, 'APPLICATION', 'scoring.read')).toEqual(
      expected.scored,
    );
  });
  await fc.assert(agreement, { seed: 3, numRuns: 40, endOnFailure: true });

  // The draws covered seeing nothing, everything, and several things between.
  expect(sizes.size).toBeGreaterThan(4);
  expect(seenThroughPools).toBeGreaterThan(0);
}, 300_000);
