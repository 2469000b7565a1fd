import { beforeAll, expect, test } from '@jest/globals';
import { plantJob } from '../../../test/kit/async-jobs.ts';
import { sentences } from '../../../test/kit/audit.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, owner, colleague;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  const department = await workspace.department();
  owner = await workspace.person('recruiter', { department, name: 'Rafael Moreno' });
  colleague = await workspace.person('recruiter', { department });
});

async function listed(person, filter) {
  const text = 'query ($filter: AsyncJobFilter) { asyncJobs(filter: $filter) { nodes { id } } }';
  return (await person.query(text, { filter })).nodes.map(({ id }) => id);
}

test('people list and steer their own jobs, and worker.manage everyone’s', async () => {
  const asyncJobId = await plantJob(workspace, { by: owner, status: 'DEAD_LETTER' });
  const filter = { status: ['DEAD_LETTER'], submittedById: owner.id };

  expect(await listed(owner, filter)).toEqual([asyncJobId]);
  expect(await listed(workspace.admin, filter)).toEqual([asyncJobId]);
  expect(await listed(colleague, filter)).toEqual([]);

  expect(await colleague.refusal('asyncJobRetry', { asyncJobId })).toEqual(['not_found']);
  expect(await workspace.admin.refusal('asyncJobRetry', { asyncJobId })).toEqual([]);
  expect(await owner.refusal('asyncJobCancel', { asyncJobId })).toEqual([]);
  expect(await sentences(workspace.admin, { entityId: asyncJobId })).toEqual([
    'Rafael Moreno cancelled the background job Sample work',
    'Ada Admin retried the background job Sample work',
  ]);
});

test('seeing a job through its permission is no right to list or cancel it', async () => {
  const asyncJobId = await plantJob(workspace, { by: owner, permission: 'intake.create' });
  const everywhere = await workspace.person('recruiter');

  expect(await listed(everywhere, { submittedById: owner.id })).toEqual([]);
  expect(await everywhere.refusal('asyncJobCancel', { asyncJobId })).toEqual(['permission_denied']);
});

test('nobody retries work that they could no longer start', async () => {
  const job = { by: owner, status: 'FAILED', permission: 'audit.export' };
  const asyncJobId = await plantJob(workspace, job);

  expect(await owner.refusal('asyncJobRetry', { asyncJobId })).toEqual(['permission_denied']);
});

test.each([
  ['RUNNING', 'asyncJobCancel', 'job_not_cancellable'],
  ['SUCCEEDED', 'asyncJobCancel', 'job_not_cancellable'],
  ['QUEUED', 'asyncJobRetry', 'job_not_retryable'],
  ['SUCCEEDED', 'asyncJobRetry', 'job_not_retryable'],
])('a job that is %s refuses %s', async (status, mutation, code) => {
  const asyncJobId = await plantJob(workspace, { by: owner, status });

  expect(await owner.refusal(mutation, { asyncJobId })).toEqual([code]);
});

test('of two retries at once, one counts', async () => {
  const asyncJobId = await plantJob(workspace, { by: owner, status: 'FAILED' });
  const retry = () => owner.refusal('asyncJobRetry', { asyncJobId });

  expect((await Promise.all([retry(), retry()])).flat()).toEqual(['job_not_retryable']);
});

test('the list is live', async () => {
  const person = await workspace.person('executive');
  const stream = person.subscribe('subscription { asyncJobsUpdated { nodes { status } } }');
  const next = async () => (await stream.next()).value.data.asyncJobsUpdated.nodes;

  expect(await next()).toEqual([]);
  await plantJob(workspace, { by: person });
  expect(await next()).toEqual([{ status: 'QUEUED' }]);
  await stream.return();
});

test.each([
  ['SUCCEEDED', { applicationId: 'a1', jobId: 'j1' }, '/applications/a1'],
  ['PARTIAL', { jobId: 'j1' }, '/jobs/j1/scores'],
  ['SUCCEEDED', {}, '/jobs'],
  ['RUNNING', { jobId: 'j1' }, null],
  ['FAILED', { jobId: 'j1' }, null],
])('a rescore that is %s, of %j, points to %s', async (status, payload, resultUrl) => {
  const id = await plantJob(workspace, { by: owner, status });
  await workspace.sql(
    `update platform.async_job set kind = 'rescore', payload = $2, progress = $3 where id = $1`,
    [id, payload, { done: 41, total: 260 }],
  );

  expect(await owner.query(`{ asyncJob(id: "${id}") { resultUrl progress { percent } } }`)).toEqual(
    {
      resultUrl,
      progress: { percent: 15.8 },
    },
  );
});
