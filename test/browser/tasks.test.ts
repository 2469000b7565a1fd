import { expect, test } from '@jest/globals';
import { oneApplication } from '../kit/applications.ts';
import { assignToJob, daysFromNow } from '../kit/assignments.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

test('a task is added beside a candidate, handed on, and ticked off on the manager’s home', async () => {
  const workspace = await sharedWorkspace();
  const { recruiter, job, application } = await oneApplication(workspace);
  const manager = await workspace.person('hiring_manager', { name: unique('Mona') });
  await assignToJob(recruiter, job, manager, 'hiring_manager');
  const day = daysFromNow(3).slice(0, 10);

  const page = await openPage(recruiter, `/applications/${application.id}`);
  await press(page, 'New task');
  await page.getByLabel('What to do').fill('Call the referee');
  await page.getByLabel('Due').fill(day);
  await expectAccessible(page);
  await press(page, 'Add task');
  await page.getByRole('link', { name: 'Call the referee' }).waitFor();

  await page.getByRole('link', { name: /^Tasks/ }).click();
  await press(page, 'Actions: Call the referee');
  await page.getByRole('menuitem', { name: 'Reassign…' }).click();
  await page.getByRole('combobox', { name: 'Give it to' }).fill(manager.displayName);
  await page.getByRole('option', { name: manager.displayName }).click();
  await press(page, 'Reassign');
  await page.getByText('Nothing needs you').waitFor();

  const home = await openPage(manager, `/calendar?week=${day}`);
  await home.getByRole('link', { name: 'Call the referee' }).waitFor();
  await home.getByRole('link', { name: 'Home' }).click();
  await home.getByRole('table', { name: 'Needs you' }).waitFor();
  expect(await home.getByRole('main').getByRole('heading', { level: 2 }).allInnerTexts()).toEqual([
    'Needs you',
  ]);
  await press(home, 'Done: Call the referee');
  await home.getByText('Nothing needs you now.').waitFor();

  await page.goto('/tasks?whose=others&show=closed');
  await page.getByText(`Done by ${manager.displayName}`).waitFor();
  await expectAccessible(page);
}, 300_000);
