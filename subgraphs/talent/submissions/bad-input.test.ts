import { beforeAll, expect, test } from '@jest/globals';
import { mailInOutbox } from '../../../test/kit/mail.ts';
import {
  applicant,
  applyByForm,
  followLink,
  postedDesk,
  sendForm,
  solvePuzzle,
  submissionsFrom,
} from '../../../test/kit/submissions.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, posting;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ posting } = await postedDesk(workspace));
});

const send = (form, options) => sendForm(workspace.stranger(), posting, form, options);
const faultsOf = ({ userErrors }) => userErrors.map(({ path, code }) => `${path} ${code}`).sort();

test('every problem is named at once, each under its field', async () => {
  const form = { name: ' ', email: 'nobody', cv: '#!/bin/sh\necho hello' };

  expect(faultsOf(await send(form))).toEqual([
    'consent field_invalid',
    'email field_invalid',
    'file executable',
    'name required',
  ]);
});

test.each([
  ['email', 'one@example.test,two'],
  ['email', 'a>b<c@example.test'],
  ['email', 'one@example.test\r\nBcc: two@example.test'],
  ['email', 'name@gmail'],
  ['name', 'Eve\r\nBcc: two@example.test'],
])('a %s of %j is refused', async (path, value) => {
  expect(faultsOf(await send(applicant({ [path]: value })))).toEqual([`${path} field_invalid`]);
});

test('a file over 25 MB is refused for its size', async () => {
  const cv = Buffer.alloc(25 * 2 ** 20 + 1, 'a');
  expect(faultsOf(await send(applicant({ cv })))).toEqual(['file too_large']);
});

test('a name in any script survives from form to download, is never mailed, and never becomes markup', async () => {
  const [name, filename] = ['李小龍 مريم O’Neil <b>"x"</b>', 'Резюме 履歴書.txt'];
  const form = applicant({ name, filename });
  const { token, intake } = await applyByForm(workspace, posting, form);

  const mail = await mailInOutbox(workspace, form.email);
  expect(mail.to).toEqual([{ name: '', address: form.email }]);
  expect(mail.text).not.toContain('O’Neil');
  expect(intake.display_name).toBe(name);

  const visitor = workspace.stranger();
  const { html, submission } = await followLink(visitor, token, 'open');
  expect(html).toContain('李小龍 مريم O’Neil &lt;b&gt;');

  const { url } = await followLink(visitor, token, `files/${submission.files[0].id}`);
  const download = await visitor.request(url);
  expect(download.headers.get('content-disposition')).toContain(encodeURIComponent(filename));
  expect(await download.text()).toBe(form.cv);
  expect(workspace.log()).not.toContain(token);
});

test('a filled honeypot gets the usual answer and stores nothing', async () => {
  const form = applicant({ website: 'example.test' });

  expect(await send(form)).toEqual({ status: 200, received: true });
  expect(await submissionsFrom(workspace, form.email)).toEqual([]);
});

test('a proof of work must be there, be right, and be used once', async () => {
  const proof = await solvePuzzle(workspace.stranger());
  const wrong = JSON.parse(proof);
  wrong.solution.derivedKey = '00'.repeat(32);
  const form = applicant();

  for (const bad of ['', '{', '{}', JSON.stringify(wrong)]) {
    expect((await send(form, { proof: bad })).error.code).toBe('bot_check_failed');
  }
  expect((await send(applicant(), { proof })).received).toBe(true);
  expect((await send(form, { proof })).error.code).toBe('bot_check_failed');
  expect(await submissionsFrom(workspace, form.email)).toEqual([]);
});

test('one network address may send ten forms a minute', async () => {
  const visitor = workspace.stranger();
  const statuses = [];
  for (let sent = 0; sent < 11; sent++) {
    statuses.push((await sendForm(visitor, posting, applicant(), { proof: '' })).status);
  }

  expect(statuses).toEqual([...Array(10).fill(400), 429]);
});
