import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { createToken } from '../../../test/kit/tokens.ts';
import { eventually, sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
});

const statusOf = async (token, path = '/queries') => (await token.request(path)).status;
const own = (person) => person.query('{ myPersonalTokens { id state lastUsedAt lastCharacters } }');

async function holder(role = 'recruiter') {
  const person = await workspace.person(role);
  return { person, token: await createToken(person) };
}

test('a token is shown once, and is nowhere in the database or the log', async () => {
  const person = await workspace.person('recruiter');
  const key = randomUUID();
  const create = () => person.mutate('personalTokenCreate', { name: 'Sheet' }, 'secret', key);

  const { secret } = await create();
  const stored = await workspace.sql(`
    select to_jsonb(t)::text from identity.personal_token t
    union all select to_jsonb(r)::text from platform.replay r where operation = 'personalTokenCreate'
    union all select facts::text from compliance.audit_event where entity_type = 'personal_token'`);

  expect(secret).toMatch(/^tfp_[0-9a-f]{64}$/);
  expect(await create()).toEqual({ secret: null });
  expect(await own(person)).toMatchObject([{ lastCharacters: secret.slice(-4) }]);
  expect(JSON.stringify(stored) + workspace.log()).not.toContain(secret.slice(4));
});

test('its use is noted, and it stops when it expires', async () => {
  const { person, token } = await holder();
  expect(await own(person)).toMatchObject([{ state: 'ACTIVE', lastUsedAt: null }]);
  expect(await statusOf(token)).toBe(200);

  await workspace.sql('update identity.personal_token set expires_at = now() where id = $1', [
    token.id,
  ]);

  expect(await statusOf(token)).toBe(401);
  expect(await own(person)).toMatchObject([{ state: 'EXPIRED', lastUsedAt: expect.any(String) }]);
});

test('its owner or an administrator can revoke it, and nobody else learns of it', async () => {
  const [first, second] = [await holder(), await holder('hr_admin')];
  const revoke = (person, { id }) => person.refusal('personalTokenRevoke', { personalTokenId: id });

  expect(await revoke(second.person, first.token)).toEqual(['not_found']);
  expect(await revoke(admin, first.token)).toEqual([]);
  expect(await revoke(second.person, second.token)).toEqual([]);
  expect([await statusOf(first.token), await statusOf(second.token)]).toEqual([401, 401]);
});

test('it has its owner’s access as that is now', async () => {
  const person = await workspace.person(null);
  const token = await createToken(person);
  expect(await statusOf(token, '/queries/jobs')).toBe(403);

  const input = { userId: person.id, roleKey: 'executive', scopeType: 'GLOBAL' };
  const { roleAssignment } = await admin.mutate('roleAssign', input, 'roleAssignment { id }');
  expect(await statusOf(token, '/queries/jobs')).toBe(200);

  await admin.mutate('roleRevoke', { roleAssignmentId: roleAssignment.id, reason: 'Moved on' });
  expect(await statusOf(token, '/queries/jobs')).toBe(403);
});

test('it ends for good when its owner is deactivated, or gets another address', async () => {
  const [left, moved] = [await holder(), await holder()];
  await admin.mutate('userDeactivate', { userId: left.person.id });
  await admin.mutate('userReactivate', { userId: left.person.id });

  const { version } = await admin.query('query ($id: ID!) { user(id: $id) { version } }', {
    id: moved.person.id,
  });
  const email = `${unique('moved')}@example.test`;
  await admin.mutate('userChangeEmail', {
    userId: moved.person.id,
    expectedVersion: version,
    email,
  });

  expect([await statusOf(left.token), await statusOf(moved.token)]).toEqual([401, 401]);
});

test('one made through a copied invitation ends when its owner outranks the copier', async () => {
  const [{ person, token }, copier] = [await holder(null), await workspace.person(null)];
  await workspace.sql('update identity.personal_token set copied_by_id = $1 where id = $2', [
    copier.id,
    token.id,
  ]);
  await admin.mutate('roleAssign', { userId: person.id, roleKey: 'hr_admin', scopeType: 'GLOBAL' });

  await eventually(async () => (await own(person))[0].state === 'REVOKED');
  expect(await statusOf(token)).toBe(401);
});

test('it opens neither GraphQL nor uploads, so it can change nothing', async () => {
  const token = await createToken(admin);
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify({ query: '{ viewer { permissions } }' });

  expect((await token.request('/graphql', { method: 'POST', headers, body })).status).toBe(401);
  expect((await token.request('/uploads', { method: 'POST' })).status).toBe(401);
});

test('making one takes a fresh sign-in, a name and a lifetime of at most a year', async () => {
  const person = await workspace.person('recruiter');
  const create = (input) => person.refusal('personalTokenCreate', input);
  expect(await create({ name: ' ', lifetimeDays: 366 })).toHaveLength(2);

  await workspace.sql(
    `update identity.session set authenticated_at = now() - interval '1 hour' where user_id = $1`,
    [person.id],
  );
  expect(await create({ name: 'Sheet' })).toEqual(['step_up_required']);
});

test('a script past its limit is told to wait, and its owner can still work', async () => {
  const { person, token } = await holder();
  expect((await token.request('/queries')).headers.get('ratelimit-limit')).toBe('300');

  await workspace.sql(
    `update platform.rate_limit set points = 300 where key like 'token_requests%'`,
  );
  const refused = await token.request('/queries');

  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await own(person)).toHaveLength(1);
});
