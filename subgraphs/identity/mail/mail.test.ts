import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { mailInOutbox, startMailServer } from '../../../test/kit/mail.ts';
import { eventually, ownWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin, smtp;
beforeAll(async () => {
  [workspace, smtp] = await Promise.all([ownWorkspace(), startMailServer()]);
  admin = workspace.admin;
});
afterAll(() => Promise.all([workspace?.stop(), smtp?.stop()]));

const configure = (changes) =>
  admin.refusal('mailServerConfigure', { ...smtp.settings, ...changes });
const testResult = async () => (await admin.attempt('mailServerTest', {})).userErrors[0]?.message;

async function invite({
  email = `${unique('person')}@example.test`,
  displayName = 'Pat',
  key,
} = {}) {
  const { user } = await admin.mutate('userInvite', { email, displayName }, 'user { id }', key);
  return { id: user.id, email };
}

const statusOf = ({ id }) =>
  eventually(async () => {
    const status = await admin.query('query ($id: ID!) { invitationStatus(userId: $id) }', { id });
    return status !== 'QUEUED' && status;
  });

test('until a server is set up, mail lands in the outbox and counts as not sent', async () => {
  const person = await invite();

  expect(await admin.query('{ isMailSetUp }')).toBe(false);
  expect(await statusOf(person)).toBe('NOT_SENT');
  expect((await mailInOutbox(workspace, person.email)).subject).toBe(
    'Join Testing Ltd on TalentFlow',
  );
});

test('the test says what is wrong, and STARTTLS never falls back to plain text', async () => {
  await configure({ password: 'mistyped' });
  expect(await testResult()).toContain('user name and password (535)');

  await configure({ security: 'STARTTLS' });
  expect(await testResult()).toContain('would not encrypt');
  expect(smtp.received).toEqual([]);

  await configure({});
  expect(await testResult()).toBeUndefined();
  expect(smtp.received.map(({ recipients }) => recipients)).toEqual([[admin.email]]);
});

test('any member may send themselves a test, and a stranger may not', async () => {
  await configure({});
  const member = await workspace.person('interviewer');
  await member.mutate('mailServerTest', {});

  expect((await smtp.mailTo(member.email, /can send mail/)).recipients).toEqual([member.email]);
  await expect(workspace.stranger().mutate('mailServerTest', {})).rejects.toMatchObject({
    type: 'authentication_error',
  });
});

test('the password is stored sealed, and goes to no other server', async () => {
  await configure({});

  expect(await configure({ password: null, host: 'localhost' })).toEqual(['required']);
  expect(await configure({ password: null, fromName: 'Careers' })).toEqual([]);
  expect(await testResult()).toBeUndefined();

  const stored = await workspace.sql('select * from identity.mail_server');
  expect(JSON.stringify(stored) + workspace.log()).not.toContain(smtp.settings.password);
});

test('an invitation that is retried is mailed once, even past a server that is busy', async () => {
  await configure({});
  smtp.isBusy = true;

  const request = { email: 'once@example.test', key: randomUUID() };
  const [person] = [await invite(request), await invite(request)];
  const retried = `select from platform.async_job where error ->> 'code' = 'mail_unavailable'`;
  await eventually(async () => (await workspace.sql(retried)).length);
  smtp.isBusy = false;

  expect(await statusOf(person)).toBe('SENT');
  expect(smtp.received.filter(({ recipients }) => recipients.includes(person.email))).toHaveLength(
    1,
  );
});

test('a recipient that the server refuses is reported as refused', async () => {
  await configure({});

  expect(await statusOf(await invite({ email: 'bounce@example.test' }))).toBe('REFUSED');
});

test('a name adds no recipient and no header', async () => {
  await configure({});
  await workspace.sql('update identity.workspace set company_name = $1', [
    'Ltd\r\nBcc: spy@example.test',
  ]);

  const displayName = 'Pat" <spy@example.test>, "';
  const { email } = await invite({ displayName });
  const mail = await smtp.mailTo(email);

  expect(mail.recipients).toEqual([email]);
  expect(mail.to).toHaveLength(1);
  expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
});
