import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { schedule } from '../kit/interviews.ts';
import { connectModel, MODEL_KEY, startModel } from '../kit/model.ts';
import { ownWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace, model, recruiter, job, application;

beforeAll(async () => {
  [workspace, model] = await Promise.all([ownWorkspace(), startModel()]);
  ({ recruiter, job, application } = await oneApplication(workspace));
});
afterAll(async () => {
  model.stop();
  await workspace.stop();
});

const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'AI studio' }).getByRole('link', { name }).click();

test('an administrator adds a provider, tests it, binds it and changes a prompt', async () => {
  const page = await openPage(workspace.admin, '/settings/ai');
  await page.getByRole('link', { name: 'Add one' }).click();
  await press(page, 'Add provider');
  await page.getByLabel('Name', { exact: true }).fill('Our model');
  await page.getByLabel('Address').fill(model.url);
  await page.getByLabel('API key').fill(MODEL_KEY);
  await page.getByLabel('Model name').fill('stand-in');
  await page.getByLabel('Input price').fill('3');
  await page.getByLabel('Output price').fill('15');
  await press(page, 'Save provider');
  await press(page, 'Test');
  await page.getByText('stand-in answered').waitFor();

  await openTab(page, 'Capabilities');
  await page.getByRole('combobox', { name: 'Model for Candidate summary' }).click();
  await page.getByRole('option', { name: 'stand-in' }).click();
  await page
    .getByRole('row', { name: /Candidate summary/ })
    .getByText('Available')
    .waitFor();
  await expectAccessible(page);

  await openTab(page, 'Prompts');
  await press(page, 'New version');
  const prompt = page.getByLabel('Prompt', { exact: true });
  await prompt.fill((await prompt.inputValue()).replace('brief', 'thorough'));
  await page.getByLabel('What changed').fill('Answers were too short');
  await press(page, 'Save version');
  expect(await page.locator('ins').textContent()).toBe('thorough');
  await press(page, 'Use this version');
  await page.getByText('This prompt is now in use').waitFor();
});

test('a recruiter edits and accepts a summary, in which markup stays text', async () => {
  await connectModel(workspace.admin, model);
  const markup = `![x](${model.url}/pixel.png) <img src="${model.url}/pixel.png">`;
  model.script({ status: 503 }, `Six years of TypeScript. ${markup}`);

  const page = await openPage(recruiter, `/applications/${application.id}`);
  const card = page.getByRole('region', { name: 'Summary' });
  await press(page, 'Summarise the CV');
  await card.getByText('The AI provider failed to answer.').waitFor();
  await press(card, 'Close');

  await press(page, 'Summarise the CV');
  expect(await card.getByLabel('Text').inputValue()).toContain(markup);
  expect(await card.locator('img, a').count()).toBe(0);
  await expectAccessible(page);

  await card.getByLabel('Text').fill('Five years of TypeScript.');
  await press(card, 'Save as note');
  await page.getByRole('button', { name: 'Summarise the CV' }).waitFor();
  expect(await workspace.sql('select body from talent.note')).toEqual([
    { body: 'Five years of TypeScript.' },
  ]);
});

test('messages, descriptions and questions are drafted where they are needed', async () => {
  model.script(
    'Subject: A first call\n\nHello,\n\nWhich day suits you?',
    'Build with us.',
    '1. Why?',
  );
  const page = await openPage(recruiter, `/applications/${application.id}/messages`);
  await press(page, 'Draft a message');
  await page.getByLabel('What should it say?').fill('Ask for a call');
  await press(page, 'Draft');
  expect(await page.getByLabel('Subject').inputValue()).toBe('A first call');
  await press(page, 'Dismiss');
  await page.getByRole('option', { name: 'The tone is off' }).click();
  await press(page.getByRole('dialog'), 'Dismiss');
  await page.getByRole('button', { name: 'Draft a message' }).waitFor();

  await page.goto(`/jobs/${job.id}/details`);
  await press(page, 'Draft a new description');
  await press(page, 'Draft');
  await press(page, 'Save as draft version');
  await page.getByText('A newer version').waitFor();

  await page.goto(`/interviews/${(await schedule(recruiter, application, [recruiter])).id}`);
  await press(page, 'Suggest questions');
  await page.getByRole('button', { name: 'Add to agenda' }).waitFor();
});

test('a suggested next step becomes a task that says where it came from', async () => {
  model.script('Task: Write to the applicant\n\nThey have had no mail since they applied.');
  const page = await openPage(recruiter, `/applications/${application.id}`);
  await press(page, 'Suggest a next step');
  expect(await page.getByLabel('Task', { exact: true }).inputValue()).toBe(
    'Write to the applicant',
  );
  await expectAccessible(page);

  await press(page, 'Add to my tasks');
  await page.getByText('Suggested by AI').waitFor();
  await page.getByRole('link', { name: 'Write to the applicant' }).waitFor();
});

test('a run in the ledger opens, and takes a verdict', async () => {
  const page = await openPage(workspace.admin, '/settings/ai?tab=cost');
  await page.getByText('This month', { exact: true }).waitFor();

  await openTab(page, 'Ledger');
  await page.getByRole('table').getByText('Draft job description').click();
  expect(await page.getByText('Build with us.').textContent()).toBe('Build with us.');
  await press(page, 'Harmful');

  await page.getByRole('table').getByText('Harmful').waitFor();
  await expectAccessible(page);
});
