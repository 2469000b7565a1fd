import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { sentences } from '../test/kit/audit.ts';
import { connect } from '../test/kit/client.ts';
import { draftJob } from '../test/kit/jobs.ts';
import { MONITORING_TOKEN } from '../test/kit/server.ts';
import { eventually, sharedWorkspace, unique } from '../test/kit/workspace.ts';

let workspace, admin;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  admin = workspace.admin;
});

const codeOf = async (query, variables) =>
  (await admin.send(query, variables)).errors?.[0].extensions.code;

describe('the door', () => {
  test('a cookie without its CSRF token is refused', async () => {
    const forged = connect(workspace.url, Object.fromEntries(admin.cookies));

    const response = await forged.post('/graphql', { query: '{ viewer { permissions } }' });

    expect(response.status).toBe(403);
    expect((await response.json()).errors[0].extensions.code).toBe('csrf_token_invalid');
  });

  test('a stranger gets 401, with the id of the request', async () => {
    const requestId = randomUUID();

    const response = await workspace
      .stranger()
      .post('/graphql', { query: getIntrospectionQuery() }, { 'x-request-id': requestId });

    expect([response.status, response.headers.get('x-request-id')]).toEqual([401, requestId]);
    expect((await response.json()).errors[0].extensions).toEqual({
      type: 'authentication_error',
      code: 'unauthenticated',
      requestId,
    });
  });

  test('the 61st request of a stranger in a minute is told when to come back', async () => {
    const stranger = workspace.stranger();
    const ask = () => stranger.post('/graphql', { query: '{ __typename }' });

    const allowed = await Promise.all(Array.from({ length: 60 }, ask));
    const refused = await ask();

    expect(new Set(allowed.map(({ status }) => status))).toEqual(new Set([200]));
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(refused.headers.get('ratelimit-remaining')).toBe('0');
  });

  test('a person who goes past their limit of requests is in the audit log, once', async () => {
    const person = await workspace.person('recruiter', { name: 'Rita Rapid' });
    const ask = async () => (await person.post('/graphql', { query: '{ myEmail }' })).status;
    await ask();

    await workspace.sql(`update platform.rate_limit set points = 599 where key like 'requests:%'`);
    const statuses = [await ask(), await ask(), await ask()];
    await workspace.sql('delete from platform.rate_limit');

    expect(statuses).toEqual([200, 429, 429]);
    expect(await sentences(admin, { actorUserId: person.id, outcome: 'DENIED' })).toEqual([
      'Rita Rapid was refused: tried to send requests too often',
    ]);
  });

  test('pages allow no inline or foreign script, and no framing', async () => {
    const policy = (await admin.request('/')).headers.get('content-security-policy');

    expect(policy).toMatch(/script-src 'self'.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
  });

  test('a page answers HEAD as it does GET, which is how uptime monitors ask', async () => {
    const statusOf = async (method) => (await workspace.stranger().request('/', { method })).status;

    expect(await statusOf('HEAD')).toBe(await statusOf('GET'));
  });

  test('details of health and metrics take the monitoring token, not a session', async () => {
    const headers = { authorization: `Bearer ${MONITORING_TOKEN}` };

    expect(await (await admin.request('/readyz')).json()).toEqual({ status: 'ok' });
    expect((await admin.request('/metrics')).status).toBe(401);
    expect((await (await admin.request('/readyz', { headers })).json()).checks).toMatchObject({
      database: true,
      queue: true,
    });
    expect(await (await admin.request('/metrics', { headers })).text()).toContain(
      'talentflow_request_seconds',
    );
  });

  test('the log has the id of a request, and nothing that was typed', async () => {
    const [requestId, secret] = [randomUUID(), unique('surname')];
    const query =
      'query ($q: String, $id: ID) { jobs(q: $q, filter: { departmentId: $id }) { nodes { id } } }';

    await admin.post(
      `/graphql?who=${secret}`,
      { query, variables: { q: secret, id: secret } },
      { 'x-request-id': requestId },
    );

    await eventually(() => workspace.log().includes(requestId));
    expect(workspace.log()).not.toContain(secret);
  });
});

describe('limits on a query', () => {
  const nested = (levels) =>
    `${'currentVersion { job { '.repeat(levels)} id ${'} }'.repeat(levels)}`;

  test('the introspection query of common tools is within them', async () => {
    expect(await codeOf(getIntrospectionQuery())).toBeUndefined();
  });

  test('depth', async () => {
    expect(await codeOf(`{ job(id: "") { ${nested(6)} } }`)).toBeUndefined();
    expect(await codeOf(`{ job(id: "") { ${nested(7)} } }`)).toBe('query_too_deep');
  });

  test('aliases', async () => {
    const aliases = Array.from({ length: 31 }, (_, index) => `a${index}: __typename`);

    expect(await codeOf(`{ ${aliases.join(' ')} }`)).toBe('too_many_aliases');
  });

  test('cost, which counts a page size given as a variable', async () => {
    const fanOut = `${'versions { job { '.repeat(6)} id title ${'} }'.repeat(6)}`;
    const query = `query ($first: Int) { jobs(q: "no such job", first: $first) { nodes { ${fanOut} } } }`;

    expect(await codeOf(query, { first: 2 })).toBeUndefined();
    expect(await codeOf(query, { first: 100 })).toBe('query_too_costly');
  });

  test('fragments that double at each step', async () => {
    const doubling = Array.from(
      { length: 40 },
      (_, step) => `fragment F${step} on Query { ...F${step + 1} ...F${step + 1} }`,
    );

    const { errors } = await admin.send(
      `{ ...F0 } ${doubling.join(' ')} fragment F40 on Query { __typename }`,
    );

    expect(errors[0].extensions.type).toBe('validation_error');
  });

  test('size', async () => {
    expect(await codeOf(`{ ${'__typename '.repeat(5000)} }`)).toBe('malformed_request');
    expect(await codeOf('{ __typename }', { padding: 'x'.repeat(2_000_000) })).toBe(
      'request_too_large',
    );
  });

  test.each([null, 'Third'])('two operations, and the name %s', async (operationName) => {
    const query = 'query First { __typename } query Second { __typename }';

    const response = await admin.post('/graphql', { query, operationName });

    expect(response.status).toBe(400);
    expect((await response.json()).errors[0].extensions.code).toBe('malformed_request');
  });

  test('one mutation in a request', async () => {
    const create = (key) =>
      `${key}: departmentCreate(input: { key: "${key}", label: "x" }, idempotencyKey: "${randomUUID()}") { __typename }`;

    expect(await codeOf(`mutation { ${create('one')} ${create('two')} }`)).toBe(
      'one_mutation_per_request',
    );
  });

  test('a character that cannot be stored, but not text that only spells one', async () => {
    const query = 'query ($q: String) { jobs(q: $q) { nodes { id } } }';

    expect(await codeOf(query, { q: 'a\0b' })).toBe('field_invalid');
    expect(await codeOf(query, { q: String.raw`a\u0000b 😀` })).toBeUndefined();
  });

  test('a cursor holds only for its own sort', async () => {
    await draftJob(admin, await workspace.department());
    const { pageInfo } = await admin.query(
      '{ jobs(first: 1, sort: TITLE_ASC) { pageInfo { endCursor } } }',
    );

    expect(await codeOf(`{ jobs(after: "${pageInfo.endCursor}") { nodes { id } } }`)).toBe(
      'invalid_cursor',
    );
  });
});
