import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createCanvas } from '@napi-rs/canvas';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { apply } from '../kit/intake.ts';
import { openJob } from '../kit/jobs.ts';
import { giveRole } from '../kit/roles.ts';
import { eventually, ownWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace;
beforeAll(async () => {
  workspace = await ownWorkspace();
});
afterAll(() => workspace.stop());

async function choose(page, label, name) {
  await page.getByRole('combobox', { name: label }).fill(name);
  await page.getByRole('option', { name, exact: true }).click();
}

async function add(page, what, name, fillIn) {
  await press(page, `New ${what}`);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await fillIn?.();
  await press(page, `Add ${what}`);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('an administrator lays out departments, a location and a list', async () => {
  const page = await openPage(workspace.admin, '/settings/departments');
  await add(page, 'department', 'Night team', () => choose(page, 'Part of', 'General'));

  await page.goto('/settings/locations');
  await add(page, 'location', 'Oslo', () => choose(page, 'Country', 'Norway'));
  expect(await page.getByRole('row', { name: /Oslo/ }).innerText()).toContain('Europe/Oslo');
  await press(page, 'Move Oslo down');
  await page
    .getByRole('table', { name: 'Locations' })
    .getByRole('row')
    .last()
    .getByText('Oslo', { exact: true })
    .waitFor();

  await page.goto('/settings/lists?list=grade');
  await add(page, 'entry', 'Fellow');
  await press(page, 'Move Fellow up');
  await page.getByRole('row').last().getByText('Executive').waitFor();
});

test('the browser keeps the lists, and still offers an administrator their new entry', async () => {
  const page = await openPage(workspace.admin, '/settings/lists?list=jurisdiction');
  const answers = () =>
    workspace.log().match(/(?<="route":"\/graphql\/reference","status":)\d+/g) ?? [];

  async function chooseJurisdiction(name) {
    await page.goto('/settings/locations');
    await press(page, 'New location');
    await choose(page, 'Jurisdiction', name);
  }

  await add(page, 'entry', 'Atlantis');
  await chooseJurisdiction('Atlantis');

  const before = answers().length;
  await chooseJurisdiction('Atlantis');
  await eventually(() => answers().slice(before).includes('304'));

  await page.goto('/settings/lists?list=jurisdiction');
  await add(page, 'entry', 'Lemuria');
  await chooseJurisdiction('Lemuria');
  expect(await page.getByRole('combobox', { name: 'Jurisdiction' }).inputValue()).toBe('Lemuria');
});

test('branding reaches the sidebar and the sign-in page', async () => {
  const page = await openPage(workspace.admin, '/settings/company');
  const buffer = createCanvas(900, 900).toBuffer('image/png');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await page.getByRole('button', { name: 'Remove' }).waitFor();
  await page.getByLabel('Company name').fill('Fernhill Care');
  await press(page, 'Save');
  await page.getByRole('navigation', { name: 'Main' }).getByText('Fernhill Care').waitFor();

  const door = await openPage(workspace.stranger(), '/sign-in');
  await door.getByText('Fernhill Care').waitFor();
  expect(await door.locator('img').getAttribute('src')).toMatch(/^\/branding\/logo/);
});

test('a notification arrives live, and opening it reads it', async () => {
  const recruiter = await workspace.person('recruiter');
  const job = await openJob(recruiter, await workspace.department());
  const page = await openPage(recruiter, '/notifications');
  await page.getByText('1 unread').waitFor();

  const { application } = await apply(workspace.admin, job);
  await page.getByText('2 unread').waitFor();
  await expectAccessible(page);

  await page.getByText(/New application for/).click();
  await page.getByText('1 unread').waitFor();
  expect(page.url()).toContain(application.id);
});

test('an open app follows a change of role, and leaves on deactivation', async () => {
  const person = await workspace.person('interviewer');
  const page = await openPage(person, '/notifications', { allow: /401/ });
  const link = page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link', { name: 'Audit log' });
  await page.getByText('1 unread').first().waitFor();
  expect(await link.count()).toBe(0);

  const { id } = await giveRole(workspace.admin, person, 'compliance');
  await link.waitFor();
  await workspace.admin.mutate('roleRevoke', { roleAssignmentId: id });
  await link.waitFor({ state: 'detached' });

  await workspace.admin.mutate('userDeactivate', { userId: person.id });
  await page.waitForURL('**/sign-in');
});
