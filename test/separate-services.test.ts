import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { openJob } from './kit/jobs.ts';
import { ownWorkspace } from './kit/workspace.ts';

let workspace;

beforeAll(async () => {
  workspace = await ownWorkspace({ split: true });
});
afterAll(() => workspace.stop());

test('scope and omission hold across processes', async () => {
  const salaryMin = { amount: '40000', currencyCode: 'GBP' };
  const job = await openJob(workspace.admin, await workspace.department(), { salaryMin });
  const query = `{ job(id: "${job.id}") { createdBy { displayName } currentVersion { salaryMin { amount } } } }`;

  expect(
    await (
      await workspace.person('interviewer')
    ).refusal('jobUpdate', { jobId: job.id, expectedVersion: 2, departmentId: job.id }),
  ).toEqual(['permission_denied']);
  expect(await (await workspace.person('executive')).query(query)).toEqual({
    createdBy: { displayName: 'Ada Admin' },
    currentVersion: {},
  });
});

test('a subgraph answers nobody but the holder of the secret', async () => {
  const ask = (path) =>
    fetch(`http://127.0.0.1:${workspace.part('server').port}${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-talentflow-service': 'a guess' },
      body: '{}',
    });

  expect((await ask('/hiring/graphql')).status).toBe(401);
  expect((await ask('/policy/procedures')).status).toBe(401);
  expect((await ask('/graphql')).status).toBe(404);
});

test('while policy cannot be reached, everything is refused', async () => {
  await workspace.sql('revoke select on policy.held_role from talentflow_policy');

  const { data, errors } = await workspace.admin.send('{ departments { id } }');

  expect(data).toBeUndefined();
  expect(errors).toHaveLength(1);
});
