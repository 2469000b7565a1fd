import { beforeAll, expect, test } from '@jest/globals';
import { assignToApplication, assignToJob, daysFromNow } from '../../../test/kit/assignments.ts';
import { apply } from '../../../test/kit/intake.ts';
import { draftJob, jobContent, moveJob, openJob } from '../../../test/kit/jobs.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, colleague, manager, interviewer;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  department = await workspace.department();
  recruiter = await workspace.person('recruiter', { department, name: 'Rita Recruiter' });
  colleague = await workspace.person('recruiter', { department: await workspace.department() });
  manager = await workspace.person('hiring_manager', { department });
  interviewer = await workspace.person('interviewer');
});

const read = (person, type, { id }, selection = 'id') =>
  person.query(`query ($id: ID!) { ${type}(id: $id) { ${selection} } }`, { id });

const team = async (job, args = '') =>
  (
    await read(workspace.admin, 'job', job, `assignments${args} { user { id } role { key } }`)
  ).assignments.map(({ user, role }) => [role.key, user.id]);

const onJob = (job, person, roleKey, terms = {}) => ({
  jobId: job.id,
  userId: person.id,
  roleKey,
  ...terms,
});

const transfer = (job, from, to, terms = {}) => ({
  jobId: job.id,
  roleKey: 'primary_recruiter',
  fromUserId: from.id,
  toUserId: to.id,
  ...terms,
});

test('access begins and ends with an assignment, and its history stays', async () => {
  const job = await openJob(recruiter, department);
  expect(await read(colleague, 'job', job)).toBeNull();

  const { id } = await assignToJob(recruiter, job, colleague, 'sourcer');
  expect(await read(colleague, 'job', job)).toEqual({ id: job.id });

  await recruiter.mutate('jobAssignmentEnd', { assignmentId: id });
  expect(await read(colleague, 'job', job)).toBeNull();
  expect(await team(job)).toEqual([['primary_recruiter', recruiter.id]]);
  expect(await team(job, '(includeHistory: true)')).toContainEqual(['sourcer', colleague.id]);
  expect(await recruiter.refusal('jobAssignmentEnd', { assignmentId: id })).toEqual([
    'assignment_ended',
  ]);
});

test('whoever interviews sees that one candidate, and only as an interviewer', async () => {
  const job = await openJob(recruiter, department);
  const [theirs, other] = [await apply(recruiter, job), await apply(recruiter, job)];

  for (const person of [interviewer, colleague]) {
    const { id } = await assignToApplication(recruiter, theirs.application, person, 'interviewer');

    const seen = await read(person, 'candidate', theirs.candidate, 'restrictedFields');
    expect(seen.restrictedFields).toContain('emails');
    expect(await read(person, 'candidate', other.candidate)).toBeNull();
    expect(await read(person, 'job', job, 'id assignments { id }')).toEqual({ id: job.id });

    const mine = await person.query('{ myAssignments { nodes { application { id } } } }');
    expect(mine.nodes).toEqual([{ application: { id: theirs.application.id } }]);

    await recruiter.mutate('applicationAssignmentEnd', { assignmentId: id });
  }
  expect(await read(colleague, 'candidate', theirs.candidate)).toBeNull();
});

test('an assignee needs a role that fits, and dates that make sense', async () => {
  const job = await openJob(recruiter, department);
  const refusal = (...terms) => recruiter.refusal('jobAssign', onJob(job, ...terms));

  expect(await refusal(interviewer, 'sourcer')).toEqual(['role_incompatible']);
  expect(await refusal(await workspace.person('executive'), 'interviewer')).toEqual([
    'role_incompatible',
  ]);
  expect(await refusal({ id: 'nobody' }, 'sourcer')).toEqual(['not_found']);
  expect(await refusal(colleague, 'boss')).toEqual(['unknown_reference']);
  expect(await refusal(colleague, 'sourcer', { validTo: daysFromNow(-1) })).toEqual([
    'end_before_start',
  ]);

  await assignToJob(recruiter, job, colleague, 'sourcer', { validFrom: daysFromNow(2) });
  expect(await read(colleague, 'job', job)).toBeNull();
  expect(await refusal(colleague, 'sourcer')).toEqual(['assignment_interval_overlap']);
});

test('backdating by more than 30 days takes a permission of its own', async () => {
  const job = await openJob(recruiter, department);
  const since = (days) => onJob(job, manager, 'hiring_manager', { validFrom: daysFromNow(days) });

  expect(await recruiter.refusal('jobAssign', since(-31))).toEqual(['permission_denied']);
  expect(await workspace.admin.refusal('jobAssign', since(-31))).toEqual([]);
  expect(await team(job, `(at: "${daysFromNow(-20)}")`)).toEqual([['hiring_manager', manager.id]]);
});

test('an open job has exactly one primary recruiter', async () => {
  const job = await openJob(recruiter, department);
  const { assignments } = await read(recruiter, 'job', job, 'assignments { id }');

  const second = await recruiter.attempt('jobAssign', onJob(job, colleague, 'primary_recruiter'));
  expect(second.userErrors).toMatchObject([
    {
      code: 'primary_recruiter_already_assigned',
      message: expect.stringMatching(/Rita.*Transfer/),
    },
  ]);
  expect(await recruiter.refusal('jobAssignmentEnd', { assignmentId: assignments[0].id })).toEqual([
    'job_would_have_no_primary_recruiter',
  ]);
});

test('whoever opens a job that has no primary recruiter becomes it', async () => {
  const job = await moveJob(recruiter, await draftJob(manager, department), 'open');

  expect(await team(job)).toEqual([
    ['primary_recruiter', recruiter.id],
    ['hiring_manager', manager.id],
  ]);
});

test('of two transfers at once one wins, and leaves no gap', async () => {
  const job = await openJob(recruiter, department);
  const { admin } = workspace;

  const outcomes = await Promise.all(
    [colleague, admin].map((to) =>
      admin.refusal('jobAssignmentTransfer', transfer(job, recruiter, to)),
    ),
  );
  expect(outcomes.flat()).toEqual(['not_assigned']);

  const history = 'assignments(includeHistory: true) { validFrom validTo }';
  const [present, past] = (await read(admin, 'job', job, history)).assignments;
  expect(present).toEqual({ validFrom: past.validTo, validTo: null });
});

test('a transfer can wait for a date', async () => {
  const job = await openJob(recruiter, department);
  const terms = { effectiveAt: daysFromNow(7) };
  await recruiter.mutate('jobAssignmentTransfer', transfer(job, recruiter, colleague, terms));

  expect(await read(colleague, 'job', job)).toBeNull();
  expect(await team(job, `(at: "${daysFromNow(8)}")`)).toEqual([
    ['primary_recruiter', colleague.id],
  ]);
});

test('nobody makes their own passing access last', async () => {
  const job = await openJob(recruiter, department);
  await assignToJob(recruiter, job, colleague, 'sourcer', { validTo: daysFromNow(3) });
  const blocked = ['privilege_escalation_blocked'];

  expect(await colleague.refusal('jobAssign', onJob(job, colleague, 'coordinator'))).toEqual(
    blocked,
  );
  expect(
    await colleague.refusal('jobAssignmentTransfer', transfer(job, recruiter, colleague)),
  ).toEqual(blocked);
  expect(
    await colleague.refusal('assignmentsHandOver', {
      fromUserId: recruiter.id,
      toUserId: colleague.id,
    }),
  ).toEqual(blocked);
  expect(await recruiter.refusal('jobAssign', onJob(job, recruiter, 'coordinator'))).toEqual([]);
});

test('a job is created with its first team, and found by it', async () => {
  const lead = await workspace.person('recruiter', { department });
  const assignees = [
    { userId: lead.id, roleKey: 'primary_recruiter' },
    { userId: manager.id, roleKey: 'hiring_manager' },
  ];
  const input = { departmentId: department.id, content: jobContent(), assignees };
  expect(await manager.refusal('jobCreate', input)).toEqual(['permission_denied']);
  await recruiter.mutate('jobCreate', input);

  const found = await manager.query(
    'query ($filter: JobFilter) { jobs(filter: $filter) { nodes { primaryRecruiter { id } hiringManagers { id } } } }',
    { filter: { recruiterId: lead.id, hiringManagerId: manager.id } },
  );
  expect(found.nodes).toEqual([
    { primaryRecruiter: { id: lead.id }, hiringManagers: [{ id: manager.id }] },
  ]);
});
