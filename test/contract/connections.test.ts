import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { getNamedType, isEnumType } from 'graphql';
import { MONITORING_TOKEN, runSql, startServer } from '../kit/server.ts';
import { signInBySso } from '../kit/sso.ts';
import { eventually } from '../kit/workspace.ts';
import { examples, isConnection, operationOf, rootFields, selectionOf } from './schema.ts';

const LONGEST_CHAIN_OF_LOADERS = 20;

const connections = rootFields.filter(
  (field) => field.operation === 'query' && isConnection(field),
);
const personas = [];
let demo;

beforeAll(async () => {
  demo = await startServer({ command: 'demo' });
  for (const role of ['admin', 'recruiter', 'hiring_manager', 'interviewer']) {
    personas.push(await signInBySso(demo.url, `${role}@demo.test`));
  }
}, 600_000);
afterAll(() => demo.stop());
beforeEach(() => runSql(demo.databaseUrl, 'delete from platform.rate_limit'));

const inAnyOrder = (nodes) =>
  nodes
    .map((node) => JSON.stringify(node))
    .toSorted()
    .join();

async function statementsRun() {
  const headers = { authorization: `Bearer ${MONITORING_TOKEN}` };
  const metrics = await (await fetch(`${demo.url}/metrics`, { headers })).text();
  return Number(metrics.match(/^talentflow_sql_statements_total\{source="web"\} (\d+)/m)[1]);
}

test('no background work fails while the demo is made', async () => {
  const failed = await runSql(
    demo.databaseUrl,
    `select kind from platform.async_job where error ->> 'code' = 'server_error'`,
  );

  expect(failed).toEqual([]);
});

describe.each(connections)('$name', (field) => {
  const nodeType = getNamedType(field.type).getFields().nodes.type;
  const sortType = getNamedType(field.args.find(({ name }) => name === 'sort')?.type);
  const sorts = isEnumType(sortType)
    ? sortType.getValues().map(({ name }) => ({ sort: name }))
    : [{}];
  let person, given;

  // Some lists are the viewer's own, and the administrator's may be empty.
  beforeAll(async () => {
    given = (await examples.connections[field.name]?.(personas[0])) ?? {};
    for (person of personas) {
      if ((await send({ first: 2 })).data?.[field.name].nodes.length === 2) break;
    }
  });

  function send(variables, selection = selectionOf(nodeType, 0)) {
    const all = { ...given, ...variables };
    return person.send(
      operationOf(field, all, `nodes { ${selection} } pageInfo { hasNextPage endCursor }`),
      all,
    );
  }

  async function read(variables, selection) {
    const { data, errors } = await send(variables, selection);
    expect(errors).toBeUndefined();
    return data[field.name];
  }

  /** Gives nothing if the demo's background work added or changed a row meanwhile. */
  async function readWholeAndInPages(sort) {
    const readWhole = async () => (await read({ ...sort, first: 100 })).nodes;
    const whole = await readWhole();

    const first = Math.max(1, Math.floor(whole.length / 7));
    const walked = [];
    for (let after = null, hasNextPage = true; hasNextPage && walked.length < whole.length;) {
      const page = await read({ ...sort, first, after });
      walked.push(...page.nodes);
      ({ hasNextPage, endCursor: after } = page.pageInfo);
    }

    return inAnyOrder(await readWhole()) === inAnyOrder(whole) && { whole, walked };
  }

  test.each(sorts)('pages without gaps or repeats %j', async (sort) => {
    const { whole, walked } = await eventually(() => readWholeAndInPages(sort));

    expect(whole.length).toBeGreaterThan(1);
    expect(walked.slice(0, whole.length)).toEqual(whole);
    expect(new Set(walked.map(({ id }) => id)).size).toBe(walked.length);
  });

  test.each([{ first: 101 }, { first: 0 }, { after: 'not-a-cursor' }])(
    'refuses %j',
    async (variables) => {
      expect((await send(variables)).errors[0].extensions.type).toBe('validation_error');
    },
  );

  test('runs no statement for each row', async () => {
    const unbatched = [];

    for (const { name } of Object.values(getNamedType(nodeType).getFields())) {
      const selection = selectionOf(nodeType, 2, (inner) => inner.name === name);
      if (selection && (await growsWithRows(selection))) unbatched.push(name);
    }

    expect(unbatched).toEqual([]);
  });

  // Equal counts would be too strict: a loader runs nothing until some row has a key for it, so a
  // longer page can wake a chain of them. That adds a few statements once, not one with every row.
  async function growsWithRows(selection) {
    const few = await count(1, selection);
    const added = (await count(100, selection)) - few;
    if (added < 4) return false;

    const objectsSelected = selection.split('{').length;
    if (added > LONGEST_CHAIN_OF_LOADERS + 2 * objectsSelected) return true;

    const counts = [few];
    for (const first of [2, 3, 4, 5]) counts.push(await count(first, selection));
    return counts.every((statements, index) => index === 0 || statements > counts[index - 1]);
  }

  async function count(first, selection) {
    const before = await statementsRun();
    await read({ first }, selection);
    return (await statementsRun()) - before;
  }
});
