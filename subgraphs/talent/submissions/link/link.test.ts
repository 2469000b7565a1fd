import { beforeAll, expect, test } from '@jest/globals';
import { cvText, readIntake } from '../../../../test/kit/intake.ts';
import { readOutbox } from '../../../../test/kit/mail.ts';
import {
  applicant,
  applyByForm,
  atRest,
  followLink,
  mailedToken,
  postedDesk,
  sendForm,
  submissionsFrom,
} from '../../../../test/kit/submissions.ts';
import { sharedWorkspace } from '../../../../test/kit/workspace.ts';

let workspace, recruiter, posting;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, posting } = await postedDesk(workspace));
});

const follow = (...steps) => followLink(workspace.stranger(), ...steps);
const codeOf = async (...steps) => (await follow(...steps)).error?.code ?? 'works';
const note = (number) => ({ filename: `note-${number}.txt`, content: `Note ${number}` });

async function unconfirmed(form = applicant()) {
  await sendForm(workspace.stranger(), posting, form);
  await atRest(workspace);
  const intake = (await submissionsFrom(workspace, form.email)).at(-1);
  return { email: form.email, intake, token: await mailedToken(workspace, form.email) };
}

async function askAgain(email) {
  const response = await workspace.stranger().post('/careers/resend', { email });
  await atRest(workspace);
  return [response.status, await response.text()];
}

test('a link lasts seven days, and a forged one gets the answer of an expired one', async () => {
  const { token, intake } = await unconfirmed();
  expect((intake.link_expires_at - Date.now()) / 86_400_000).toBeCloseTo(7, 1);
  expect(await codeOf(`${intake.link_id}.${'a'.repeat(43)}`, 'confirm')).toBe('link_expired');

  await workspace.sql('update talent.submission set link_expires_at = now() where id = $1', [
    intake.id,
  ]);
  expect(await codeOf(token, 'confirm')).toBe('link_expired');
});

test('a new link replaces the old, three mails a day at most, and the last one keeps working', async () => {
  const { email, token: first } = await unconfirmed();
  for (let asked = 0; asked < 4; asked++) await askAgain(email.toUpperCase());

  expect(await readOutbox(workspace, email)).toHaveLength(3);
  expect(await codeOf(first, 'open')).toBe('link_expired');
  expect(await codeOf(await mailedToken(workspace, email), 'open')).toBe('works');
});

test('asking again is answered alike for unconfirmed, confirmed and unknown addresses', async () => {
  const [confirmed, unknown] = [applicant(), applicant()];
  await applyByForm(workspace, posting, confirmed);
  const usual = await askAgain((await unconfirmed()).email);

  expect(await askAgain(confirmed.email)).toEqual(usual);
  expect(await askAgain(unknown.email)).toEqual(usual);
  expect(await readOutbox(workspace, confirmed.email)).toHaveLength(1);
  expect(await readOutbox(workspace, unknown.email)).toHaveLength(0);
});

test('a fourth form from one address is kept, and its mail waits for the next day', async () => {
  const { email } = applicant();
  for (let sent = 0; sent < 4; sent++) await unconfirmed(applicant({ email }));

  const { link_id: linkId, mail_status: status } = (await submissionsFrom(workspace, email))[3];
  const [{ hours }] = await workspace.sql(
    `select round(extract(epoch from run_at - now()) / 3600)::int as hours
     from platform.async_job where status = 'QUEUED' and payload ->> 'linkId' = $1`,
    [linkId],
  );
  expect([status, hours]).toEqual(['DUE', 24]);
  expect(await readOutbox(workspace, email)).toHaveLength(3);
});

test('a confirmed link takes five screened files, and reaches no one else’s', async () => {
  const [{ token, intake }, other] = [await unconfirmed(), await unconfirmed()];
  expect(await codeOf(token, 'files', note(0))).toBe('address_unconfirmed');
  await follow(token, 'confirm');

  const program = { filename: 'cv.pdf', content: '#!/bin/sh\necho hello' };
  expect(await codeOf(token, 'files', program)).toBe('executable');
  const codes = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((one) => codeOf(token, 'files', note(one))),
  );
  expect(codes.sort()).toEqual(['too_many_files', ...Array(5).fill('works')]);

  const { submission } = await readIntake(recruiter, intake, 'submission { furtherFiles { id } }');
  expect(submission.furtherFiles).toHaveLength(5);
  expect(await codeOf(other.token, `files/${submission.furtherFiles[0].id}`)).toBe('not_found');
});

test('quarantine ends the link, and no new one is sent', async () => {
  const { email, token, intake } = await unconfirmed();
  await recruiter.mutate('intakeQuarantine', { intakeId: intake.id });
  await askAgain(email);

  expect(await codeOf(token, 'confirm')).toBe('link_expired');
  expect(await readOutbox(workspace, email)).toHaveLength(1);
});

test('spellings of one mailbox share its three mails', async () => {
  const [user, domain] = applicant().email.split('@');
  const mails = [];
  for (const tag of ['', '+1', '+2', '+3']) {
    const email = `${user}${tag}@${domain}`;
    await sendForm(workspace.stranger(), posting, applicant({ email }));
    await atRest(workspace);
    mails.push((await readOutbox(workspace, email)).length);
  }

  expect(mails).toEqual([1, 1, 1, 0]);
});

test('a link takes twenty calls a minute, from however many network addresses', async () => {
  const { token } = await unconfirmed();
  const codes = await Promise.all(Array.from({ length: 21 }, () => codeOf(token, 'open')));

  expect(codes.sort()).toEqual(['rate_limited', ...Array(20).fill('works')]);
});

test('an unconfirmed stranger is suggested as a new candidate only with a caution', async () => {
  const { intake } = await unconfirmed();
  const { suggestedActions } = await readIntake(
    recruiter,
    intake,
    'suggestedActions { kind rationale confidence }',
  );
  const adding = suggestedActions.find(({ kind }) => kind === 'CREATE_CANDIDATE');

  expect(adding.rationale).toMatch(/^Unconfirmed/);
  expect(adding.confidence).toBeLessThanOrEqual(0.5);
});

test('confirming files no CV that has another person’s name and address', async () => {
  const stateWith = async (name, cv) =>
    (await applyByForm(workspace, posting, applicant({ name, cv: cvText(cv) }))).intake.state;

  expect(await stateWith('Ottilie Brandauer', { name: 'Jared Richards' })).toBe('NEEDS_REVIEW');
  expect(await stateWith('Дарья Ковач', { name: 'Daria Kovach' })).toBe('RESOLVED_NEW_CANDIDATE');
});
