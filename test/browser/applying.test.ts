import { beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { apply } from '../kit/intake.ts';
import { linkIn, mailInOutbox } from '../kit/mail.ts';
import { applicant, atRest, postedDesk, sendForm, submissionsFrom } from '../kit/submissions.ts';
import { sharedWorkspace } from '../kit/workspace.ts';

const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };

let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('someone applies and confirms on a phone, and appears scored on the board', async () => {
  const { recruiter, job, posting } = await postedDesk(workspace);
  const { name, email, cv } = applicant();

  const desk = await openPage(recruiter, `/jobs/${job.id}/form`);
  for (const [index, prompt] of ['Can you work in Leeds?', 'Why this job?'].entries()) {
    await desk.getByRole('button', { name: 'Add a question' }).click();
    await desk.getByLabel(`Question ${index + 1}`, { exact: true }).fill(prompt);
  }
  await desk.getByRole('combobox', { name: 'Answer to question 2' }).click();
  await desk.getByRole('option', { name: 'Free text' }).click();
  await expectAccessible(desk);
  await desk.getByRole('button', { name: 'Save questions' }).click();
  await desk.getByText('The form is updated').waitFor();

  const phone = await openPage(workspace.stranger(), `/careers/${posting.id}`, {
    ...PHONE,
    allow: /400 .*\/apply/,
  });
  await phone.getByRole('link', { name: 'Apply for this job' }).tap();
  await phone.getByLabel('Your CV').setInputFiles(file('cv.txt', cv));
  await phone.getByLabel('Full name').fill(name);
  await phone.getByLabel('E-mail address').fill('not an address');
  await phone.getByLabel('Why this job?').fill('I like <b>databases</b>.');
  await phone.getByRole('button', { name: 'Send application' }).tap();

  await phone.getByText('Answer this question.').waitFor();
  expect(await phone.locator(':focus').getAttribute('name')).toBe('email');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await expectAccessible(phone);

  // Only what was wrong is typed again: the file, the name and the answer are still there.
  await phone.getByLabel('E-mail address').fill(email);
  await phone.getByLabel('Yes').check();
  await phone.getByRole('checkbox', { name: /^I agree/ }).check();
  await phone.getByRole('button', { name: 'Send application' }).tap();
  await phone.getByText('We have your application').waitFor();
  await atRest(workspace);

  const [intake] = await submissionsFrom(workspace, email);
  await desk.goto(`/inbox/${intake.id}`);
  await desk.getByText('The address is unconfirmed').waitFor();
  await desk.getByText('I like <b>databases</b>.').waitFor();
  await expectAccessible(desk);

  await phone.goto(linkIn(await mailInOutbox(workspace, email)));
  await phone.getByRole('button', { name: 'Yes, I sent it' }).tap();
  await phone.getByLabel('Add a file').setInputFiles(file('letter.txt', 'Dear team'));
  await phone.getByText('letter.txt').waitFor();
  await expectAccessible(phone);
  await atRest(workspace);

  const { nodes } = await recruiter.query(
    'query ($id: ID!) { applications(filter: { jobId: $id }) { nodes { currentScore { overall } } } }',
    job,
  );
  await desk.goto(`/jobs/${job.id}/board`);
  const card = desk.getByRole('article').filter({ hasText: name });
  expect(await card.innerText()).toContain(String(Math.round(nodes[0].currentScore.overall)));

  await card.getByRole('link').click();
  await desk.getByText('I like <b>databases</b>.').waitFor();
  await desk.getByRole('link', { name: 'letter.txt' }).waitFor();
});

test('a link that no longer works leads to asking for a new one', async () => {
  const options = { ...PHONE, allow: /404 .*\/link\/open/ };
  const page = await openPage(workspace.stranger(), '/careers/confirm#token=old', options);

  await page.getByRole('link', { name: 'Get a new link' }).tap();
  await page.getByLabel('E-mail address').fill('nobody@example.test');
  await page.getByRole('button', { name: 'Send a new link' }).tap();
  await page.getByRole('heading', { name: 'Check your inbox' }).waitFor();
  expect(await page.locator('#received').innerText()).toContain('nobody@example.test');
});

test('an administrator publishes a new privacy notice, and the form shows it', async () => {
  const { posting } = await postedDesk(workspace);
  const page = await openPage(workspace.admin, '/settings/privacy-notice');

  await page.getByLabel('How details are used').fill('Write to privacy@example.test.');
  await page.getByRole('button', { name: /^Publish version/ }).click();
  await page.getByText('The notice is published').waitFor();

  await page.goto(`/careers/${posting.id}/apply`);
  expect(await page.locator('details').first().textContent()).toContain('privacy@example.test');
});

test('questions that change while a form is open are swapped in, and the rest is kept', async () => {
  const { recruiter, job, posting } = await postedDesk(workspace);
  const ask = (expectedVersion, questions) =>
    recruiter.mutate('screeningFormSave', { jobId: job.id, expectedVersion, questions });
  const [leeds, why] = [
    { prompt: 'Can you work in Leeds?', kind: 'YES_NO' },
    { prompt: 'Why us?', kind: 'TEXT' },
  ];
  await ask(0, [leeds, why, { prompt: 'Can you drive?', kind: 'YES_NO' }]);

  const { name, email, cv } = applicant();
  const options = { ...PHONE, allow: /400 .*\/apply/ };
  const phone = await openPage(workspace.stranger(), `/careers/${posting.id}/apply`, options);
  const yes = (prompt) => phone.getByRole('group', { name: prompt }).getByLabel('Yes');
  await phone.getByLabel('Your CV').setInputFiles(file('cv.txt', cv));
  await phone.getByLabel('Full name').fill(name);
  await phone.getByLabel('E-mail address').fill(email);
  await phone.getByLabel('Why us?').fill('Databases.');
  for (const prompt of [leeds.prompt, 'Can you drive?']) await yes(prompt).check();
  await phone.getByRole('checkbox', { name: /^I agree/ }).check();

  await ask(1, [
    leeds,
    { ...why, prompt: 'Why this job?' },
    { prompt: 'Do you need a visa?', kind: 'YES_NO' },
  ]);
  await phone.getByRole('button', { name: 'Send application' }).tap();

  expect(await phone.getByLabel('Why this job?').inputValue()).toBe('Databases.');
  expect(await phone.getByText('This question changed').count()).toBe(2);
  expect(await phone.locator(':focus').inputValue()).toBe('Databases.');
  expect([await yes(leeds.prompt).isChecked(), await yes('visa').isChecked()]).toEqual([
    true,
    false,
  ]);
  await expectAccessible(phone);

  await yes('visa').check();
  await phone.getByRole('button', { name: 'Send application' }).tap();
  await phone.getByText('We have your application').waitFor();
  const [{ answers }] = await submissionsFrom(workspace, email);
  expect(answers.map(({ answer }) => answer)).toEqual(['Yes', 'Databases.', 'Yes']);
});

test('without JavaScript, the page says what is needed and offers no dead form', async () => {
  const { posting } = await postedDesk(workspace);
  const options = { ...PHONE, javaScriptEnabled: false };

  for (const path of [`/careers/${posting.id}/apply`, '/careers/resend', '/careers/confirm']) {
    const page = await openPage(workspace.stranger(), path, options);
    expect(await page.locator('noscript strong').innerText()).toMatch(/^Switch on JavaScript/);
    expect(await page.locator('input:visible').count()).toBe(0);
  }
});

test('an unconfirmed form reaches a known candidate only once the reviewer has vouched for it', async () => {
  const { recruiter, job, posting } = await postedDesk(workspace);
  const form = applicant();
  await apply(recruiter, job, { name: form.name, email: form.email });
  await sendForm(workspace.stranger(), posting, form);
  await atRest(workspace);
  const [{ id }] = await submissionsFrom(workspace, form.email);

  const page = await openPage(recruiter, `/inbox/${id}`);
  await page.getByRole('button', { name: 'Add to their record' }).click();
  await page.getByText('First tick that you know').waitFor();

  await page.getByLabel('I know that this form is theirs').check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add to their record' }).click();
  await page.getByText(`Added ${form.name}`).waitFor();
  expect((await submissionsFrom(workspace, form.email))[0].state).toBe(
    'RESOLVED_EXISTING_CANDIDATE',
  );
});
