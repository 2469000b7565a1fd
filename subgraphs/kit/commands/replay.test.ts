import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { jobContent } from '../../../test/kit/jobs.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, department;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  department = await workspace.department();
});

const create = (person, title, key) =>
  person.attempt(
    'jobCreate',
    { departmentId: department.id, content: jobContent({ title }) },
    'job { id }',
    key,
  );

test('of many simultaneous requests with one key, one takes effect', async () => {
  const [title, key] = [unique('Job'), randomUUID()];

  const answers = await Promise.all(
    Array.from({ length: 8 }, () => create(workspace.admin, title, key)),
  );

  const [job, ...doubles] = await workspace.sql('select id from hiring.job where title = $1', [
    title,
  ]);
  expect(doubles).toEqual([]);
  for (const answer of answers) {
    expect([job.id, 'idempotency_key_in_flight']).toContain(
      answer.job?.id ?? answer.userErrors[0].code,
    );
  }
});

test('a key cannot be used for a different request, unless the first was refused', async () => {
  const key = randomUUID();
  const codes = async (title) =>
    (await create(workspace.admin, title, key)).userErrors.map(({ code }) => code);

  expect(await codes('')).toEqual(['required']);
  expect(await codes('Porter')).toEqual([]);
  expect(await codes('Cook')).toEqual(['idempotency_key_reused_with_different_body']);
});

test('one person’s key means nothing to another, and its record holds nothing that was typed', async () => {
  const [title, key] = [unique('Job'), randomUUID()];

  const first = await create(workspace.admin, title, key);
  const second = await create(await workspace.person('recruiter'), title, key);

  expect(second.job.id).not.toBe(first.job.id);
  expect(
    JSON.stringify(await workspace.sql('select * from platform.replay where key = $1', [key])),
  ).not.toContain(title);
});

test('a denial is audited, although its transaction is rolled back', async () => {
  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });

  await expect(create(outsider, 'Porter')).rejects.toMatchObject({ code: 'permission_denied' });

  expect(
    await workspace.sql(
      `select operation, denial_reason from compliance.audit_event where actor_user_id = $1 and outcome = 'denied'`,
      [outsider.id],
    ),
  ).toEqual([{ operation: 'jobCreate', denial_reason: 'permission_denied' }]);
});

test('a replay says in a header that it is one', async () => {
  const query = `mutation ($input: JobCreateInput!, $key: UUID!) {
    jobCreate(input: $input, idempotencyKey: $key) { job { id } } }`;
  const input = { departmentId: department.id, content: jobContent() };
  const body = { query, variables: { input, key: randomUUID() } };

  const first = await workspace.admin.post('/graphql', body);
  const again = await workspace.admin.post('/graphql', body);

  expect(first.headers.get('idempotency-replayed')).toBeNull();
  expect(again.headers.get('idempotency-replayed')).toBe('true');
  expect(await again.json()).toEqual(await first.json());
});
