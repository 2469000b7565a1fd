import { beforeAll, expect, test } from '@jest/globals';
import { draftJob, jobContent, moveJob, openJob } from '../../../test/kit/jobs.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, engineering, sales, recruiter;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  [engineering, sales] = [await workspace.department(), await workspace.department()];
  recruiter = await workspace.person('recruiter', { department: engineering });
});

const read = (person, job, selection) =>
  person.query(`query ($id: ID!) { job(id: $id) { ${selection} } }`, { id: job.id });

const revision = (job, content) => ({
  jobId: job.id,
  expectedVersion: job.version,
  content: jobContent(content),
  changeReason: 'The team asked for it',
});

test('a job begins as a draft, and its history says who opened it', async () => {
  const job = await openJob(recruiter, engineering);

  expect(await read(recruiter, job, 'statusHistory { status { key } actorUser { id } }')).toEqual({
    statusHistory: [
      { status: { key: 'draft' }, actorUser: { id: recruiter.id } },
      { status: { key: 'open' }, actorUser: { id: recruiter.id } },
    ],
  });
});

test('every field error is reported at once', async () => {
  const content = jobContent({
    title: ' ',
    employmentTypeKey: 'serfdom',
    salaryMin: { amount: '500000.50', currencyCode: 'JPY' },
    requirements: [{ kind: 'SKILL', label: 'SQL', isMandatory: false, weight: 0.85 }],
  });

  const { userErrors } = await recruiter.attempt('jobCreate', { departmentId: 'nowhere', content });

  expect(userErrors.map(({ path, code }) => `${path} ${code}`)).toEqual([
    'content.title required',
    'content.salaryMin.amount amount_scale_mismatch',
    'content.requirements mandatory_requirement_required',
    'content.requirements weights_must_sum_to_one',
    'departmentId not_found',
    'content.employmentTypeKey unknown_reference',
  ]);
});

test('a version conflict is reported alone', async () => {
  const draft = await draftJob(recruiter, engineering);
  await moveJob(recruiter, draft, 'open');

  expect(await recruiter.refusal('jobVersionCreate', revision(draft, { title: '' }))).toEqual([
    'stale_resource',
  ]);
});

test('a closed job never reopens, and is not filled without a hire', async () => {
  const job = await openJob(recruiter, engineering);
  const move = (from, toStatusKey) =>
    recruiter.refusal('jobChangeStatus', {
      jobId: job.id,
      expectedVersion: from.version,
      toStatusKey,
    });

  expect(await move(job, 'closed_filled')).toEqual(['no_hire_for_filled_closure']);
  expect(await move(await moveJob(recruiter, job, 'closed_cancelled'), 'open')).toEqual([
    'status_transition_not_allowed',
  ]);
});

test('a job out of scope reads and refuses like one that never existed', async () => {
  const job = await openJob(workspace.admin, sales);
  const close = (jobId) =>
    recruiter.attempt('jobChangeStatus', {
      jobId,
      expectedVersion: job.version,
      toStatusKey: 'on_hold',
    });

  expect(await read(recruiter, job, 'title')).toBeNull();
  expect(await close(job.id)).toEqual(await close(engineering.id));
  await expect(draftJob(recruiter, sales)).rejects.toMatchObject({ code: 'permission_denied' });
});

test('a hiring manager sees the jobs that they draft and no others, and cannot open them', async () => {
  const manager = await workspace.person('hiring_manager', { department: engineering });
  await openJob(recruiter, engineering);

  const own = await draftJob(manager, engineering);

  expect(await manager.query('{ jobs { nodes { id } } }')).toEqual({ nodes: [{ id: own.id }] });
  await expect(moveJob(manager, own, 'open')).rejects.toMatchObject({ code: 'permission_denied' });
});

test('pay is withheld row by row, also under an alias', async () => {
  const salaryMin = { amount: '52000.00', currencyCode: 'EUR' };
  const own = await openJob(recruiter, engineering, { salaryMin });
  const other = await openJob(workspace.admin, sales, { salaryMin });
  const both = await workspace.person('recruiter', { department: engineering });
  await workspace.admin.mutate('roleAssign', {
    userId: both.id,
    roleKey: 'executive',
    scopeType: 'GLOBAL',
  });

  const pay = 'currentVersion { restrictedFields ... { from: salaryMin { amount currencyCode } } }';

  expect(await read(both, own, pay)).toEqual({
    currentVersion: { restrictedFields: [], from: salaryMin },
  });
  expect(await read(both, other, pay)).toEqual({
    currentVersion: { restrictedFields: ['salaryMin', 'salaryMax'] },
  });
});

test('a new version counts only once it is published, and none can be changed', async () => {
  const job = await openJob(recruiter, engineering);
  const draft = revision(job, { title: 'Staff Engineer' });
  const { jobVersion } = await recruiter.mutate('jobVersionCreate', draft, 'jobVersion { id }');
  expect((await read(recruiter, job, 'title')).title).toBe('Backend Engineer');

  await recruiter.mutate('jobVersionPublish', { jobVersionId: jobVersion.id });

  expect(await read(recruiter, job, 'title versions { state }')).toEqual({
    title: 'Staff Engineer',
    versions: [{ state: 'PUBLISHED' }, { state: 'SUPERSEDED' }],
  });
  await expect(workspace.sql(`update hiring.job_version set title = ''`)).rejects.toThrow(
    'append-only',
  );
});

test('text stays text', async () => {
  const title = String.raw`C++ ?? $1 \? '); drop table job; -- 李 %_`;
  const job = await draftJob(recruiter, engineering, { title });

  expect(
    await recruiter.query('query ($q: String) { jobs(q: $q) { nodes { id title } } }', {
      q: title,
    }),
  ).toEqual({
    nodes: [{ id: job.id, title }],
  });
});

test('a first version keeps its reason, and a copy names its original', async () => {
  const input = {
    departmentId: engineering.id,
    content: jobContent(),
    changeReason: 'Replaces a leaver',
  };
  const selection = 'job { id referenceCode currentVersion { changeReason } }';
  const { job } = await recruiter.mutate('jobCreate', input, selection);
  const { job: copy } = await recruiter.mutate('jobCopy', { jobId: job.id }, selection);

  expect([job, copy].map(({ currentVersion }) => currentVersion.changeReason)).toEqual([
    'Replaces a leaver',
    `Copied from ${job.referenceCode}`,
  ]);
  expect(
    (await recruiter.attempt('jobCreate', { ...input, changeReason: 'New' })).userErrors,
  ).toMatchObject([{ path: 'changeReason' }]);
});

test('a job is in its department’s business unit', async () => {
  const { admin } = workspace;
  const unit = { key: unique('unit'), label: unique('Unit') };
  const { businessUnit } = await admin.mutate(
    'businessUnitCreate',
    unit,
    'businessUnit { id label }',
  );
  const place = { key: unique('team'), label: unique('Team'), businessUnitId: businessUnit.id };
  const { department } = await admin.mutate('departmentCreate', place, 'department { id }');

  const selection = 'businessUnit { id label }';
  expect(await read(admin, await draftJob(admin, department), selection)).toEqual({ businessUnit });
  expect(await read(admin, await draftJob(admin, sales), selection)).toEqual({
    businessUnit: null,
  });
});
