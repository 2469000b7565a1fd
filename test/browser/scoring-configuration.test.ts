import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { openJob } from '../kit/jobs.ts';
import { scored, upToDate } from '../kit/scoring.ts';
import { ownWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace, manager, job;
const applications = [];

beforeAll(async () => {
  workspace = await ownWorkspace();
  manager = await workspace.person('hr_admin', { name: 'Hannah Lindqvist' });
  job = await openJob(manager, await workspace.department());

  for (let index = 0; index < 10; index++) {
    const cv = index < 4 ? { title: 'Developer' } : { did: 'Reported from PostgreSQL' };
    applications.push(await scored(manager, job, cv));
  }
});
afterAll(() => workspace.stop());

test('a new version is tried, evaluated and activated, and leaves a report', async () => {
  const page = await openPage(manager, '/settings/scoring');
  await press(page, 'New version');
  await page.getByLabel('The job’s requirements: Weight').fill('20');
  await page.getByLabel('Why this change').fill('Job titles matter most to us');
  await page.getByText('65%, where 100% is needed').waitFor();

  await page.getByLabel('Similar job title: Weight').fill('50');
  await expectAccessible(page);
  await press(page, 'Save as a draft');
  await page.getByText('Run a fairness evaluation of version 2 first.').waitFor();
  expect(await page.getByRole('button', { name: 'Activate' }).isDisabled()).toBe(true);

  await press(page, 'Start a dry run');
  await page.getByText('Of 10 applications').waitFor();

  const rows = applications.map(
    ({ referenceCode }, index) => `${referenceCode},${index % 2 ? 'Female' : 'Male'}`,
  );
  await press(page, 'Run an evaluation');
  await page.locator('input[type=file]').setInputFiles({
    name: 'labels.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['\uFEFFApplication,Sex', ...rows].join('\r\n'), 'utf16le'),
  });
  await press(page, 'Evaluate');
  await page.getByText('10 with group labels').waitFor();
  await expectAccessible(page);

  await press(page, 'Activate');
  await press(page, 'Activate and score again');
  await page.getByText('Activated by Hannah Lindqvist').waitFor();
  expect((await upToDate(manager, applications[0], 'scoringConfigVersionNo')).currentScore).toEqual(
    { scoringConfigVersionNo: 2 },
  );

  await page.getByText('10 with group labels').click();
  await page.getByText('never moved a score').waitFor();
});

test('a job shows how its applicants score, and scores them again', async () => {
  const before = await upToDate(manager, applications[0]);
  const page = await openPage(manager, `/jobs/${job.id}/scores`);
  await page.getByRole('list', { name: 'Applications by score' }).waitFor();

  await press(page, 'Score again');
  await page.getByLabel('Also those for which nothing has changed').check();
  await press(page, 'Score');
  await page.getByText('The scores are up to date.').waitFor();

  const { currentScore } = await upToDate(manager, applications[0]);
  expect(currentScore.id).not.toBe(before.currentScore.id);
});

test('an alias is added to a skill, and finds it', async () => {
  const page = await openPage(manager, '/settings/skills?q=postgres');
  await page.getByText('PostgreSQL', { exact: true }).click();
  await page.getByRole('dialog').getByLabel('Also written as').fill('Slonik');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await press(page, 'Save skill');

  await page.getByText('Edited').waitFor();
  await page.goto('/settings/skills?q=slonik');
  expect(await page.getByRole('row').nth(1).innerText()).toContain('PostgreSQL');
});
