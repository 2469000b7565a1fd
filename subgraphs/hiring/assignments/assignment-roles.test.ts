import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { assignToJob } from '../../../test/kit/assignments.ts';
import { apply } from '../../../test/kit/intake.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { changeOf, create } from '../../../test/kit/organisation.ts';
import { ownWorkspace } from '../../../test/kit/workspace.ts';

const vocabulary = 'assignment_role';
let workspace, admin, department;

beforeAll(async () => {
  workspace = await ownWorkspace();
  ({ admin } = workspace);
  department = await workspace.department();
});
afterAll(() => workspace.stop());

const addRole = (label, capacity) => create(admin, 'listEntry', { vocabulary, label, capacity });
const change = (entry, changes) =>
  admin.refusal('listEntryUpdate', changeOf('listEntry', entry, changes));

const entries = async () =>
  (await admin.query('{ referenceBundle { key entries { id version key } } }')).find(
    ({ key }) => key === vocabulary,
  ).entries;

const teamOf = async ({ id }) =>
  (
    await admin.query('query ($id: ID!) { job(id: $id) { assignments { role { label } } } }', {
      id,
    })
  ).assignments.map(({ role }) => role.label);

const outsider = async () =>
  workspace.person('recruiter', { department: await workspace.department() });

test('a role that an administrator adds brings the access of its capacity, and no more', async () => {
  await addRole('Observer', 'INTERVIEWER');
  await addRole('Agency partner', 'RECRUITER');
  const job = await openJob(admin, department);
  const { application } = await apply(admin, job);
  const [observer, partner] = [await outsider(), await outsider()];

  await assignToJob(admin, job, observer, 'observer');
  await assignToJob(admin, job, partner, 'agency_partner');

  const text = `query ($id: ID!) { application(id: $id) { viewerCan(permission: "scoring.read") } }`;
  expect(await observer.query(text, { id: application.id })).toEqual({ viewerCan: false });
  expect(await partner.query(text, { id: application.id })).toEqual({ viewerCan: true });

  const { id: userId } = await workspace.person('interviewer');
  expect(
    await admin.refusal('jobAssign', { jobId: job.id, userId, roleKey: 'agency_partner' }),
  ).toEqual(['role_incompatible']);
});

test('an assignment role needs a capacity, and no other entry has one', async () => {
  const refusal = (input) => admin.refusal('listEntryCreate', { label: 'Buddy', ...input });

  expect(await refusal({ vocabulary })).toEqual(['required']);
  expect(await refusal({ vocabulary: 'grade', capacity: 'RECRUITER' })).toEqual(['field_invalid']);
});

test('work in a retired role goes on and changes hands, but nobody starts in it', async () => {
  const role = await addRole('Researcher', 'RECRUITER');
  const job = await openJob(admin, department);
  const [first, second] = [await outsider(), await outsider()];
  const seat = { jobId: job.id, roleKey: 'researcher' };
  await assignToJob(admin, job, first, 'researcher');

  expect(await change(role, { label: 'Market researcher', isActive: false })).toEqual([]);

  expect(await admin.query('{ assignmentRoles { key } }')).not.toContainEqual({
    key: 'researcher',
  });
  expect(await admin.refusal('jobAssign', { ...seat, userId: second.id })).toEqual([
    'unknown_reference',
  ]);
  await admin.mutate('jobAssignmentTransfer', {
    ...seat,
    fromUserId: first.id,
    toUserId: second.id,
  });
  expect(await teamOf(job)).toEqual(['Primary recruiter', 'Market researcher']);
  expect(await second.query('{ jobs { nodes { id } } }')).toEqual({ nodes: [{ id: job.id }] });
});

test('the roles that the product names cannot be retired', async () => {
  const named = (await entries()).filter(({ key }) =>
    ['primary_recruiter', 'hiring_manager', 'interviewer'].includes(key),
  );
  const refusals = await Promise.all(named.map((entry) => change(entry, { isActive: false })));

  expect(refusals.flat()).toEqual(['entry_required', 'entry_required', 'entry_required']);
});

test('a team is listed in the order of the list', async () => {
  const job = await openJob(admin, department);
  await assignToJob(admin, job, await outsider(), 'sourcer');
  const keys = (await entries()).map(({ key }) => key).toReversed();

  await admin.mutate('listReorder', { vocabulary, keys });
  expect(await teamOf(job)).toEqual(['Sourcer', 'Primary recruiter']);
});
