import { beforeAll, expect, test } from '@jest/globals';
import { addAuthenticator, ageSignIn, codeFor } from '../../../test/kit/authenticator.ts';
import { tokenOf } from '../../../test/kit/client.ts';
import { linkIn, mailInOutbox } from '../../../test/kit/mail.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace;
beforeAll(async () => {
  workspace = await sharedWorkspace();
});

const stepUp = async (person, code) => (await person.post('/auth/step-up', { code })).status;
const sensitive = (person) => person.refusal('authenticatorRemove', {});

test('a code renews the proof, works once, and is audited', async () => {
  const person = await workspace.person(null);
  const code = codeFor(await addAuthenticator(person), 1);
  await ageSignIn(workspace, person);
  expect(await sensitive(person)).toEqual(['step_up_required']);

  expect([await stepUp(person, code), await stepUp(person, code)]).toEqual([204, 400]);

  expect(await sensitive(person)).toEqual([]);
  const events = await workspace.sql(
    `select action from compliance.audit_event where actor_user_id = $1 and action like 'session.step%' order by id`,
    [person.id],
  );
  expect(events).toEqual([{ action: 'session.stepped_up' }, { action: 'session.step_up_refused' }]);
});

test('after ten wrong codes even the right one must wait', async () => {
  const person = await workspace.person(null);
  const uri = await addAuthenticator(person);

  for (let count = 0; count < 10; count++) expect(await stepUp(person, 'wröng!')).toBe(400);

  expect(await stepUp(person, codeFor(uri, 1))).toBe(429);
});

test('each further lockout lasts twice as long', async () => {
  const person = await workspace.person(null);
  await addAuthenticator(person);

  async function minutesLockedOut() {
    await workspace.sql(`update platform.rate_limit set expire = 1 where key like 'wrong_codes:%'`);
    for (let count = 0; count < 11; count++) await stepUp(person, 'wröng!');

    const { headers } = await person.post('/auth/step-up', { code: 'wröng!' });
    return Math.ceil(headers.get('retry-after') / 60);
  }

  expect([await minutesLockedOut(), await minutesLockedOut(), await minutesLockedOut()]).toEqual([
    15, 30, 60,
  ]);
});

test('a stale session can neither add an authenticator nor use an unconfirmed one', async () => {
  const person = await workspace.person(null);
  const { uri } = await person.mutate('authenticatorEnrol', {}, 'uri');
  await ageSignIn(workspace, person);

  expect(await person.refusal('authenticatorEnrol', {})).toEqual(['step_up_required']);
  expect(await stepUp(person, codeFor(uri))).toBe(400);
});

test('a step-up link confirms the session that asked for it, and signs nobody in', async () => {
  const person = await workspace.person(null);
  await ageSignIn(workspace, person);

  await person.post('/auth/step-up/link', {});
  const token = tokenOf(linkIn(await mailInOutbox(workspace, person.email, /^Confirm/)));

  expect((await workspace.stranger().post('/auth/link', { token })).status).toBe(401);
  expect((await person.post('/auth/link', { token })).status).toBe(200);
  expect(await sensitive(person)).toEqual([]);
});
