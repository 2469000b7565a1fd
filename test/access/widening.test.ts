import { beforeAll, expect, test } from '@jest/globals';
import { assignToJob, daysFromNow } from '../kit/assignments.ts';
import { openJob, reviseJob } from '../kit/jobs.ts';
import { changeOf, create } from '../kit/organisation.ts';
import { createRole, giveRole } from '../kit/roles.ts';
import { sharedWorkspace } from '../kit/workspace.ts';

const BLOCKED = ['privilege_escalation_blocked'];

let workspace, admin, own;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  admin = workspace.admin;
  own = await workspace.department();
});

const inOwn = (terms) => ({ scopeType: 'DEPARTMENT', scopeId: own.id, ...terms });

test('a job’s manager cannot move it to where they recruit', async () => {
  const job = await openJob(admin, await workspace.department());
  const person = await workspace.person('recruiter', { department: own });
  await assignToJob(admin, job, person, 'hiring_manager');
  const move = () => person.refusal('jobUpdate', changeOf('job', job, { departmentId: own.id }));

  expect(await move()).toEqual(BLOCKED);
  await assignToJob(admin, job, person, 'supporting_recruiter');
  expect(await move()).toEqual([]);
});

test('a recruiter cannot publish a job into a location where they hold more', async () => {
  const location = await create(admin, 'location');
  const person = await workspace.person('recruiter', { department: own });
  await giveRole(admin, person, 'hr_admin', { scopeType: 'LOCATION', scopeId: location.id });
  const version = await reviseJob(person, await openJob(person, own), { locationId: location.id });

  expect(await person.refusal('jobVersionPublish', { jobVersionId: version.id })).toEqual(BLOCKED);
});

test('a department cannot be moved under a role that begins next week', async () => {
  const other = await create(admin, 'department');
  const person = await workspace.person(
    (await createRole(admin, { permissions: ['config.manage'] })).key,
  );
  await giveRole(admin, person, 'recruiter', inOwn({ validFrom: daysFromNow(7) }));

  expect(
    await person.refusal('departmentUpdate', changeOf('department', other, { parentId: own.id })),
  ).toEqual(BLOCKED);
});

test('a department can be moved under a role that shows only what is assigned', async () => {
  const other = await create(admin, 'department');
  const person = await workspace.person(
    (await createRole(admin, { permissions: ['config.manage'] })).key,
  );
  await giveRole(admin, person, 'interviewer', inOwn());

  expect(
    await person.refusal('departmentUpdate', changeOf('department', other, { parentId: own.id })),
  ).toEqual([]);
});

test('nobody assigns themselves to a job that they would keep through their next role', async () => {
  const job = await openJob(admin, await workspace.department());
  const person = await workspace.person(null);
  await giveRole(admin, person, 'recruiter', { validTo: daysFromNow(7) });
  await giveRole(admin, person, 'recruiter', inOwn({ validFrom: daysFromNow(7) }));

  expect(
    await person.refusal('jobAssign', { jobId: job.id, userId: person.id, roleKey: 'sourcer' }),
  ).toEqual(BLOCKED);
});
