import { expect, test } from '@jest/globals';
import { assessmentLink, saveTemplate, sendFile, started } from '../kit/assessments.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { hiringDesk } from '../kit/hiring-desk.ts';
import { apply } from '../kit/intake.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

async function choose(page, field, name) {
  await field.click();
  await page.getByRole('option', { name, exact: true }).click();
}

test('an administrator writes a test with each kind of section', async () => {
  const workspace = await sharedWorkspace();
  const name = unique('Queues');

  const settings = await openPage(workspace.admin, '/settings/assessments');
  await press(settings, 'New test');
  await settings.getByLabel('Name', { exact: true }).fill(name);
  for (const [index, title] of ['Design', 'Indexes', 'Diagram'].entries()) {
    if (index > 0) await press(settings, 'Add a section');
    await settings.getByLabel('Title').last().fill(title);
    await settings
      .getByLabel('Question or task')
      .last()
      .fill(`Tell us about ${title.toLowerCase()}.`);
  }
  const kinds = settings.getByRole('combobox', { name: 'Answered by' });
  await choose(settings, kinds.nth(1), 'A choice');
  await choose(settings, kinds.nth(2), 'Files');
  await settings.getByLabel('Choices, one to a line').fill('Hash\nB-tree');
  await choose(settings, settings.getByRole('combobox', { name: 'The right one' }), 'B-tree');
  await expectAccessible(settings);
  await press(settings, 'Save test');
  await settings.getByText('The test is saved.').waitFor();

  const templates = await workspace.admin.query(
    '{ assessmentTemplates { name versions { sections { kind correctChoice } } } }',
  );
  expect(templates.find((one) => one.name === name).versions[0].sections).toMatchObject([
    { kind: 'TEXT' },
    { kind: 'CHOICE', correctChoice: 1 },
    { kind: 'FILE' },
  ]);
});

test('a test is assigned, and taken on a phone across a reload', async () => {
  const workspace = await sharedWorkspace();
  const { recruiter, job } = await hiringDesk(workspace);
  const { name } = await saveTemplate(workspace.admin);
  const email = `${unique('taker')}@example.test`;
  const { application } = await apply(recruiter, job, { email });

  const page = await openPage(recruiter, `/applications/${application.id}/assessments`);
  await press(page, 'Assign a test');
  await choose(page, page.getByRole('combobox', { name: 'Test', exact: true }), name);
  await press(page, 'Assign and send');

  const { link } = await assessmentLink(workspace, email);
  const phone = await openPage(workspace.stranger(), link, {
    viewport: { width: 375, height: 700 },
    timezoneId: 'Asia/Tokyo',
  });
  await phone.getByText('GMT+9').waitFor();
  await press(phone, 'Start');
  await phone.getByLabel('2. Design').fill('A table of jobs');
  await phone.getByText('Saving…').waitFor();
  await phone.getByText('All is saved').waitFor();
  await phone.getByLabel('B-tree').check();
  await phone.reload();
  expect(await phone.getByLabel('2. Design').inputValue()).toBe('A table of jobs');
  expect(await phone.getByLabel('B-tree').isChecked()).toBe(true);

  await phone
    .getByLabel('File for Diagram')
    .setInputFiles({ name: 'diagram.txt', mimeType: 'text/plain', buffer: Buffer.from('Boxes') });
  await phone.getByText('diagram.txt').waitFor();
  await expectAccessible(phone);
  await press(phone, 'Submit answers');
  await press(phone, 'Submit');
  await phone.getByText('We have your answers').waitFor();
});

test('a recruiter finds a submission, downloads its file and grades it', async () => {
  const workspace = await sharedWorkspace();
  const desk = await hiringDesk(workspace);
  const template = await saveTemplate(workspace.admin, { durationMinutes: 40 });
  const { token, candidate, assessment } = await started(workspace, desk, template);
  const answers = [
    { position: 0, text: 'B-tree' },
    { position: 1, text: 'A table of jobs' },
  ];
  await sendFile(workspace, token);
  await workspace.stranger().mutate('publicAssessmentSubmit', { token, answers });
  await workspace.sql(
    `update hiring.assessment set started_at = submitted_at - interval '52 minutes' where id = $1`,
    [assessment.id],
  );

  const page = await openPage(desk.recruiter, '/assessments?show=grade');
  await page.getByRole('link', { name: candidate.displayName }).waitFor();
  await page.getByRole('link', { name: candidate.displayName }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'diagram.txt' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('diagram.txt');
  await page.getByText('52 minutes, 12 more than the 40 expected').waitFor();

  await press(page, 'Grade');
  await page.getByLabel('Score for Design').fill('4');
  await page.getByLabel('Score for Diagram').fill('2');
  await press(page, 'Record result');
  await page.getByText('80%', { exact: true }).waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await expectAccessible(page);
});

test('an administrator adds a provider and replaces its secret', async () => {
  const { admin } = await sharedWorkspace();
  const key = unique('provider');

  const page = await openPage(admin, '/settings/assessment-providers');
  await press(page, 'Add a provider');
  await page.getByLabel('Name', { exact: true }).fill(key);
  await page.getByLabel('End of its webhook address').fill(key);
  await press(page, 'Add provider');

  const card = page.locator('section', { hasText: key });
  const secret = await card.getByLabel('Signing secret').inputValue();
  await press(card, 'Make a new secret');
  await press(page, 'Make secret');
  await card.getByText('The one before it works until').waitFor();
  expect(await card.getByLabel('Signing secret').inputValue()).not.toBe(secret);
});
