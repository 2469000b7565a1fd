import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { daysFromNow } from '../../../test/kit/assignments.ts';
import { tokenOf } from '../../../test/kit/client.ts';
import { draftJob, openJob } from '../../../test/kit/jobs.ts';
import { createRole, giveRole } from '../../../test/kit/roles.ts';
import { isSignedIn, openStream, requestLink, signInAgain } from '../../../test/kit/sessions.ts';
import { eventually, ownWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin, clerk;
beforeAll(async () => {
  workspace = await ownWorkspace();
  admin = workspace.admin;
  await workspace.sql(`insert into policy.role (key, label, description, permissions)
                       values ('clerk', 'Clerk', 'Manages people.', '{user.read, user.manage}')`);
  clerk = await workspace.person('clerk');
});
afterAll(() => workspace?.stop());

const newcomer = (domain = 'example.test') => ({
  email: `${unique('new')}@${domain}`,
  displayName: 'Pat',
});
const invite = async () => (await clerk.mutate('userInvite', newcomer(), 'user { id }')).user.id;
const copy = async (userId) =>
  tokenOf((await clerk.mutate('invitationCopy', { userId }, 'url')).url);
const promote = (userId) =>
  admin.mutate('roleAssign', { userId, roleKey: 'recruiter', scopeType: 'GLOBAL' });
const deactivate = (by, { id }, successor) =>
  by.refusal('userDeactivate', { userId: id, handOverToId: successor?.id });

describe('managing people gives nobody more access than their own', () => {
  test('not by copying an invitation, used or not', async () => {
    const userId = await invite();
    await promote(userId);

    expect(await clerk.refusal('invitationCopy', { userId })).toEqual([
      'privilege_escalation_blocked',
    ]);
    expect(await admin.refusal('invitationCopy', { userId: clerk.id })).toEqual([
      'invitation_already_used',
    ]);
  });

  test('not by copying it before the role is given', async () => {
    const userId = await invite();
    const token = await copy(userId);
    await promote(userId);

    expect((await workspace.stranger().post('/auth/link', { token })).status).toBe(401);
  });

  test('not by using it before the role is given', async () => {
    const [userId, browser] = [await invite(), workspace.stranger()];
    await browser.post('/auth/link', { token: await copy(userId) });
    await browser.fetchCsrfToken();
    expect(await isSignedIn(browser)).toBe(true);

    await promote(userId);

    expect(await eventually(async () => !(await isSignedIn(browser)))).toBe(true);
  });

  test('not through someone whose role begins next week', async () => {
    const userId = await invite();
    await giveRole(admin, { id: userId }, 'admin', { validFrom: daysFromNow(7) });
    const change = { userId, expectedVersion: 1, email: newcomer().email };

    expect(await clerk.refusal('userChangeEmail', change)).toEqual([
      'privilege_escalation_blocked',
    ]);
    expect(await clerk.refusal('invitationCopy', { userId })).toEqual([
      'privilege_escalation_blocked',
    ]);
  });

  test('not by choosing who vouches for people, or who carries their links', async () => {
    const { key } = await createRole(admin, { permissions: ['security.manage'] });
    const technician = await workspace.person(key);
    const provider = { label: 'Mine', issuer: workspace.url, clientId: 'a', clientSecret: 'b' };
    const { port } = new URL(workspace.url);
    const mail = {
      host: '127.0.0.1',
      port: Number(port),
      security: 'NONE',
      fromName: 'Us',
      fromAddress: 'us@example.test',
    };

    expect(await technician.refusal('ssoConfigure', provider)).toEqual([
      'privilege_escalation_blocked',
    ]);
    expect(await technician.refusal('mailServerConfigure', mail)).toEqual([
      'privilege_escalation_blocked',
    ]);
  });

  test('not by changing an address, nor by deactivating its owner first', async () => {
    const target = await workspace.person('recruiter');
    const change = (expectedVersion) =>
      clerk.refusal('userChangeEmail', {
        userId: target.id,
        expectedVersion,
        email: newcomer().email,
      });

    expect(await change(1)).toEqual(['privilege_escalation_blocked']);
    await deactivate(clerk, target);
    expect(await change(2)).toEqual(['user_deactivated']);
  });

  test('not by bringing back someone who held more', async () => {
    const [recruiter, nobody] = [await invite(), await invite()];
    await promote(recruiter);
    for (const id of [recruiter, nobody]) await deactivate(clerk, { id });

    expect(await clerk.refusal('userReactivate', { userId: recruiter })).toEqual([
      'privilege_escalation_blocked',
    ]);
    expect(await clerk.refusal('userReactivate', { userId: nobody })).toEqual([]);
  });
});

test('only allowed domains can be invited', async () => {
  const policy = { idleMinutes: 480, absoluteMinutes: 720, allowedDomains: ['@Example.test'] };
  await admin.mutate('signInPolicyUpdate', { ...policy, expectedVersion: 1 });

  expect(await clerk.refusal('userInvite', newcomer('EXAMPLE.test'))).toEqual([]);
  expect(await clerk.refusal('userInvite', newcomer('notexample.test'))).toEqual([
    'email_domain_not_allowed',
  ]);
});

test('deactivation ends sessions, links and streams, and reactivation brings none back', async () => {
  const person = await workspace.person('recruiter');
  const token = await requestLink(workspace, person);
  const stream = await openStream(person);

  await deactivate(admin, person);
  expect((await stream.next()).value.errors[0].extensions.code).toBe('unauthenticated');
  await admin.mutate('userReactivate', { userId: person.id });

  expect(await isSignedIn(person)).toBe(false);
  expect((await workspace.stranger().post('/auth/link', { token })).status).toBe(401);
  const { permissions } = await (
    await signInAgain(workspace, person)
  ).query('{ viewer { permissions } }');
  expect(permissions).toContain('job.create');
});

test('the primary recruiter of an open job needs a successor, and its title is told only to who may see it', async () => {
  const [leaver, drafter] = [
    await workspace.person('recruiter'),
    await workspace.person('recruiter'),
  ];
  const department = await workspace.department();
  await openJob(leaver, department, { title: 'Night Nurse' });
  await draftJob(drafter, department);

  const errorFor = async (by) =>
    (await by.attempt('userDeactivate', { userId: leaver.id })).userErrors[0];
  expect(await errorFor(admin)).toMatchObject({
    code: 'sole_primary_recruiter',
    message: expect.stringContaining('Night Nurse'),
  });
  expect((await errorFor(clerk)).message).not.toContain('Night Nurse');

  expect(await deactivate(clerk, leaver, clerk)).toEqual(['permission_denied']);
  expect(await deactivate(admin, drafter)).toEqual([]);
  expect(await deactivate(admin, leaver, drafter)).toEqual(['not_found']);
  expect(await deactivate(admin, leaver, leaver)).toEqual(['not_found']);
  expect(await deactivate(admin, leaver, await workspace.person('recruiter'))).toEqual([]);
});

test('nobody deactivates themselves, and one administrator outlasts requests that race', async () => {
  expect(await deactivate(admin, admin)).toEqual(['cannot_deactivate_self']);

  const founder = (await workspace.founder.query('{ viewer { user { id } } }')).user;
  const all = [founder, admin, await workspace.person('admin'), await workspace.person('admin')];
  const results = await Promise.all(all.map((one) => deactivate(clerk, one)));

  expect(results.flat()).toEqual(['last_administrator']);
});
