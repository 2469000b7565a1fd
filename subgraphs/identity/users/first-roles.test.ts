import { beforeAll, expect, test } from '@jest/globals';
import { sentences } from '../../../test/kit/audit.ts';
import { createRole } from '../../../test/kit/roles.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
});

const everywhere = (roleKey) => ({ roleKey, scopeType: 'GLOBAL' });
const newcomer = (...roles) => ({
  email: `${unique('new')}@example.test`,
  displayName: 'Pat',
  roles,
});
const personWith = async (...permissions) =>
  workspace.person((await createRole(admin, { permissions })).key);

test('an invitation gives its first roles, in the name of whoever invites', async () => {
  const department = await workspace.department();
  const input = newcomer(everywhere('interviewer'), {
    roleKey: 'recruiter',
    scopeType: 'DEPARTMENT',
    scopeId: department.id,
  });

  const { user } = await admin.mutate('userInvite', input, 'user { id }');

  const { nodes } = await admin.query(
    `query ($userId: ID) { roleAssignments(filter: { userId: $userId }) {
      nodes { role { key } scope { scopeId } assignedBy { id } } } }`,
    { userId: user.id },
  );
  expect(nodes).toEqual([
    { role: { key: 'recruiter' }, scope: { scopeId: department.id }, assignedBy: { id: admin.id } },
    { role: { key: 'interviewer' }, scope: { scopeId: null }, assignedBy: { id: admin.id } },
  ]);
  expect(await sentences(admin, { actorUserId: admin.id })).toContain('Ada Admin invited Pat');
});

test('a bad role is named beside the other bad fields, and nobody is invited', async () => {
  const input = newcomer(everywhere('wizard'), { roleKey: 'recruiter', scopeType: 'JOB' });
  const twice = [everywhere('recruiter'), everywhere('recruiter')];

  const { userErrors } = await admin.attempt('userInvite', { ...input, displayName: '' });

  expect(userErrors.map(({ path }) => path)).toEqual([
    'displayName',
    'roles[0].roleKey',
    'roles[1].scopeId',
  ]);
  expect(await admin.refusal('userInvite', { ...input, roles: twice })).toEqual([
    'assignment_interval_overlap',
  ]);
  expect(await admin.refusal('userInvite', { ...input, roles: [] })).toEqual([]);
});

test('first roles take the permission, the standing and the sign-in that any role does', async () => {
  const clerk = await personWith('user.manage');
  const giver = await personWith('user.manage', 'role.assign');
  const { key } = await createRole(admin, { permissions: ['user.manage'] });
  const invite = (by, roleKey) => by.refusal('userInvite', newcomer(everywhere(roleKey)));

  expect(await invite(clerk, key)).toEqual(['permission_denied']);
  expect(await invite(giver, 'admin')).toEqual(['privilege_escalation_blocked']);
  expect(await invite(giver, key)).toEqual([]);

  await workspace.sql(
    `update identity.session set authenticated_at = now() - interval '1 hour' where user_id = $1`,
    [giver.id],
  );
  expect(await invite(giver, key)).toEqual(['step_up_required']);
  expect(await giver.refusal('userInvite', newcomer())).toEqual([]);
});
