import { beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { apply } from '../kit/intake.ts';
import { openJob } from '../kit/jobs.ts';
import { create } from '../kit/organisation.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace;
beforeAll(async () => {
  workspace = await sharedWorkspace();
});

async function pick(page, label, { displayName }) {
  await page.getByRole('combobox', { name: label, exact: true }).fill(displayName);
  await page.getByRole('option', { name: displayName }).click();
}

test('a recruiter brings in an interviewer and a manager, and hands the job over', async () => {
  const department = await workspace.department();
  const hire = (role) => workspace.person(role, { department, name: unique(role) });
  const [recruiter, successor] = [await hire('recruiter'), await hire('recruiter')];
  const [manager, interviewer] = [await hire('hiring_manager'), await hire('interviewer')];
  const job = await openJob(recruiter, department);
  const { application, candidate } = await apply(recruiter, job);

  const page = await openPage(recruiter, `/applications/${application.id}`);
  await press(page, 'Assign');
  await pick(page, 'Colleague', interviewer);
  await expectAccessible(page);
  await press(page, 'Assign');
  await page.getByRole('button', { name: `Remove ${interviewer.displayName}` }).waitFor();

  const theirs = await openPage(interviewer, '/');
  await theirs.getByRole('table', { name: 'My work' }).getByText(candidate.displayName).waitFor();

  await page.goto(`/jobs/${job.id}/team`);
  await press(page, 'Assign');
  await pick(page, 'Colleague', manager);
  await press(page, 'Assign');
  await page.getByRole('row', { name: manager.displayName }).waitFor();

  await page.goto('/team');
  await page.getByRole('row', { name: recruiter.displayName }).getByRole('button').click();
  await pick(page, 'To', successor);
  await press(page, 'Hand over');
  const row = page.getByRole('row', { name: successor.displayName });
  expect(await row.innerText()).toContain('Primary recruiter on 1 job');
}, 300_000);

test('a new job starts with its team, in its location’s currency', async () => {
  const department = await workspace.department();
  const recruiter = await workspace.person('recruiter', { department });
  const manager = await workspace.person('hiring_manager', { name: unique('Manager') });
  const location = await create(workspace.admin, 'location', { defaultCurrencyCode: 'EUR' });

  const page = await openPage(recruiter, '/jobs/new');
  await page.getByLabel('Description').fill('Requirements:\n- TypeScript\n- PostgreSQL');
  await press(page, 'Draft from description');
  await page.getByLabel('Title').fill('Backend Engineer');
  await pick(page, 'Location', { displayName: location.label });
  await pick(page, 'Hiring manager', manager);
  expect(await page.getByRole('combobox', { name: 'Currency' }).inputValue()).toBe('EUR');

  await press(page, 'Save as draft');
  await page.waitForURL(/jobs\/[\da-f]{8}-/);
  expect((await manager.query('{ myAssignments { nodes { role { key } } } }')).nodes).toEqual([
    { role: { key: 'hiring_manager' } },
  ]);
}, 300_000);

test('an administrator copies a role, narrows it, and finds it in the matrix', async () => {
  const name = unique('Junior');
  const page = await openPage(workspace.admin, '/settings/roles');
  await page.getByRole('link', { name: 'Recruiter', exact: true }).click();
  await press(page, 'Copy');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await press(page, 'Create');

  await page.getByLabel('See pay ranges of jobs').uncheck();
  await expectAccessible(page);
  await press(page, 'Save changes');
  await page.getByText('Saved').waitFor();

  await page.goto('/settings/permissions?q=pay+ranges');
  const cells = page.getByRole('row', { name: /See pay ranges/ }).locator('th, td');
  await cells.first().waitFor();
  const headers = await page.locator('thead th').allTextContents();
  const marks = await cells.allTextContents();

  expect([marks[headers.indexOf('Recruiter')], marks[headers.indexOf(name)]]).toEqual([
    'Yes',
    'No',
  ]);
}, 300_000);
