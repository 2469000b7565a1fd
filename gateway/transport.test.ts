import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { cvText, uploadCv } from '../test/kit/intake.ts';
import { postedDesk } from '../test/kit/submissions.ts';
import { createToken } from '../test/kit/tokens.ts';
import { sharedWorkspace, unique } from '../test/kit/workspace.ts';

const BUNDLE = 'referenceBundle { key description entries { id key label } }';
const accepting = (encodings = 'gzip, deflate, br') => ({ 'accept-encoding': encodings });
const encodingOf = (response) => response.headers.get('content-encoding');

let workspace, desk;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await postedDesk(workspace);
});

describe('compression', () => {
  const ask = (query, encodings) =>
    workspace.admin.post('/graphql', { query }, accepting(encodings));

  test.each([
    ['gzip, deflate, br', 'br'],
    ['gzip', 'gzip'],
    ['br;q=0, gzip', 'gzip'],
    ['identity', null],
    ['compress', null],
  ])('a large answer to one who accepts %s comes as %s', async (encodings, expected) => {
    const response = await ask(`{ ${BUNDLE} }`, encodings);

    expect(encodingOf(response)).toBe(expected);
    expect(response.headers.get('cache-control')).toBe('private, no-store');
    expect((await response.json()).data.referenceBundle[0].key).toBe('rejection_reason');
  });

  test('a small answer is left as it is', async () => {
    expect(encodingOf(await ask('{ __typename }'))).toBeNull();
  });

  test.each(['json', 'csv'])('a persisted query is compressed as %s', async (format) => {
    const token = await createToken(desk.recruiter);
    const response = await token.request(`/queries/jobs?format=${format}`, {
      headers: accepting(),
    });

    expect(encodingOf(response)).toBe('br');
    expect(await response.text()).toContain(desk.job.id);
  });

  test('the careers site is compressed, but not its form', async () => {
    const get = (path) => workspace.stranger().request(path, { headers: accepting('gzip') });
    const page = `/careers/${desk.posting.id}`;
    const answers = await Promise.all(['/careers', page, `${page}/apply`].map(get));

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(answers.map(encodingOf)).toEqual(['gzip', 'gzip', null]);
  });

  test('a new token is not compressed, however large its answer', async () => {
    const response = await ask(`mutation {
      personalTokenCreate(input: { name: "A notebook" }, idempotencyKey: "${randomUUID()}") {
        ${'a'.repeat(2000)}: secret
      }
    }`);

    expect(encodingOf(response)).toBeNull();
    expect(Object.values((await response.json()).data.personalTokenCreate)).toEqual([
      expect.any(String),
    ]);
  });

  test('nor is a query for a secret, under an alias in a fragment', async () => {
    const response = await ask(
      `{ ${BUNDLE} ...More } fragment More on Query { a: intakeChannels { b: signingSecret } }`,
    );

    expect(encodingOf(response)).toBeNull();
    expect(Object.keys((await response.json()).data)).toEqual(['referenceBundle', 'a']);
  });

  test('nor are the CSRF token, a stored file or an event stream', async () => {
    const { admin } = workspace;
    const { cv } = await uploadCv(admin, { cv: cvText({ summary: 'Built things. '.repeat(300) }) });
    const link = (await admin.request(`/documents/${cv.id}/content`)).headers.get('location');
    const query = 'subscription { notificationSummaryUpdated { unreadCount } }';

    const answers = await Promise.all([
      admin.request('/auth/csrf', { headers: accepting() }),
      admin.request(link, { headers: accepting() }),
      admin.post('/graphql/stream', { query }, { ...accepting(), accept: 'text/event-stream' }),
    ]);
    await Promise.all(answers.map(({ body }) => body.cancel()));

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(answers.map(encodingOf)).toEqual([null, null, 'none']);
  });

  test('a compressed request is not unpacked', async () => {
    const response = await workspace.admin.request('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'content-encoding': 'gzip' },
      body: gzipSync(JSON.stringify({ query: '{ __typename }' })),
    });

    expect(response.status).toBe(400);
  });
});

describe('the reference bundle', () => {
  const get = (person, { query, etag } = {}) =>
    person.request(`/graphql/reference?${new URLSearchParams(query && { query })}`, {
      headers: etag && { 'if-none-match': etag },
    });

  test('is kept for a minute, and then not sent again until it changes', async () => {
    const first = await get(desk.recruiter);
    const etag = first.headers.get('etag');
    expect(first.headers.get('cache-control')).toBe('private, max-age=60');
    expect(first.headers.get('vary')).toMatch(/cookie/);

    const same = await get(desk.recruiter, { etag });
    expect([same.status, same.headers.get('etag'), await same.text()]).toEqual([304, etag, '']);

    const label = unique('Reason');
    await workspace.admin.mutate('listEntryCreate', { vocabulary: 'hold_reason', label });

    const changed = await get(desk.recruiter, { etag });
    expect(changed.headers.get('etag')).not.toBe(etag);
    expect(await changed.text()).toContain(label);
  });

  test('is checked every time by whoever can edit it', async () => {
    expect((await get(workspace.admin)).headers.get('cache-control')).toBe('private, no-cache');
  });

  test('is refused to a stranger, even one who knows its tag', async () => {
    const etag = (await get(desk.recruiter)).headers.get('etag');

    expect((await get(workspace.stranger(), { etag })).status).toBe(401);
  });

  test.each([
    '{ viewer { user { email } } }',
    `{ ${BUNDLE} referenceBundle: users { nodes { email } } }`,
    `{ ${BUNDLE} ... on Query { users { nodes { email } } } }`,
    'mutation { __typename }',
    '{ referenceBundle { nothing } }',
    '{ referenceBundle',
  ])('%s gets an error, which is not kept', async (query) => {
    const response = await get(workspace.admin, { query });

    expect(response.headers.get('cache-control')).toBe('private, no-store');
    expect(await response.json()).toEqual({ errors: [expect.anything()] });
  });
});
