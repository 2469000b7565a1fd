import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { startServer } from '../kit/server.ts';
import { press } from './fixtures/controls.ts';
import { JOB_DESCRIPTION } from './fixtures/job-description.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.stop());

async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option }).click();
}

async function openJobIn(page, department, title) {
  await page.goto('/jobs/new');
  await page.evaluate((text) => navigator.clipboard.writeText(text), JOB_DESCRIPTION);
  await page.getByLabel('Description').press('ControlOrMeta+v');
  await page.getByRole('group', { name: 'Docker' }).waitFor();
  await page.getByLabel('Title').fill(title);
  await choose(page, 'Department', department);
  await press(page, 'Open job');
  await page.getByRole('heading', { name: title, level: 1 }).waitFor();
}

test('a new workspace gets a second user with a role in one department, with no shell', async () => {
  const page = await openPage(server, server.output.match(/http\S+#token=\S+/)[0], {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByLabel('Company name').fill('Larkspur Freight');
  await page.getByLabel('Your name').fill('Maya Lindqvist');
  await page.getByLabel('Your e-mail address').fill('maya@larkspur.test');
  await press(page, 'Create workspace');
  await page.getByRole('heading', { name: 'Home' }).waitFor();

  await page.goto('/settings/departments');
  await press(page, 'New department');
  await page.getByLabel('Name', { exact: true }).fill('Harbour');
  await press(page, 'Add department');
  await page.getByRole('row', { name: /Harbour/ }).waitFor();

  await openJobIn(page, 'General', 'Office Engineer');
  await openJobIn(page, 'Harbour', 'Harbour Engineer');

  await page.goto('/settings/people');
  await press(page, 'Invite');
  await page.getByLabel('Name', { exact: true }).fill('Omar Haddad');
  await page.getByLabel('Work e-mail').fill('omar@larkspur.test');
  await press(page, 'Invite');

  await press(page, 'Give a role');
  await choose(page, 'Role', /^Recruiter/);
  await choose(page, 'Department', 'Harbour');
  await expectAccessible(page);
  await press(page, 'Give role');
  await page.getByRole('row', { name: /Recruiter Harbour/ }).waitFor();

  await press(page, 'Get a link to pass on');
  const second = await openPage(
    server,
    await page.getByLabel('Invitation link').first().inputValue(),
  );
  await second.getByRole('button', { name: /sign in/i }).click();
  await second.getByRole('link', { name: 'Harbour Engineer' }).waitFor();
  expect(await second.getByText('Office Engineer').count()).toBe(0);

  await page.getByRole('main').getByRole('link', { name: 'Check access' }).click();
  await choose(page, 'Job', /Office Engineer/);
  await page.getByRole('heading', { name: 'Omar Haddad cannot see this' }).waitFor();
  await page.getByText('but only for Harbour').waitFor();
  await expectAccessible(page);
}, 300_000);
