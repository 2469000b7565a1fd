import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ageSignIn, codeFor } from '../kit/authenticator.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { openJob } from '../kit/jobs.ts';
import { ownWorkspace } from '../kit/workspace.ts';

let workspace;
beforeAll(async () => {
  workspace = await ownWorkspace();
});
afterAll(() => workspace?.stop());

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function choose(page, label, option) {
  await page.getByRole('dialog').getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option }).click();
}

test('an administrator invites a colleague into one department, with no mail and no shell', async () => {
  await workspace.department('Radiology');
  const page = await openPage(workspace.admin, '/settings/people');

  await button(page, 'Invite').click();
  await page.getByLabel('Name', { exact: true }).fill('Noor Haddad');
  await page.getByLabel('Work e-mail').fill('noor@example.test');
  await choose(page, 'Role', /^Recruiter/);
  await choose(page, 'Applies to', 'Radiology');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Invite').click();

  await page.getByText('It was not sent, because mail was not set up.').waitFor();
  await button(page, 'Get a link to pass on').click();
  const link = await page.getByLabel('Invitation link').inputValue();
  await expectAccessible(page);

  const theirs = await openPage(workspace.stranger(), link);
  await button(theirs, 'Sign in').click();
  await theirs.getByRole('button', { name: 'Noor Haddad' }).waitFor();
  await theirs.goto('/settings/people?q=noor');
  expect(await theirs.getByRole('row', { name: /Noor/ }).innerText()).toMatch(/Recruiter\s+Active/);
  expect(await button(theirs, 'Invite').count()).toBe(0);
});

test('deactivating the recruiter of an open job asks who takes over', async () => {
  const leaver = await workspace.person('recruiter', { name: 'Lena Leaver' });
  await workspace.person('recruiter', { name: 'Sam Successor' });
  await openJob(leaver, await workspace.department(), { title: 'Night Nurse' });

  const page = await openPage(workspace.admin, '/settings/people');
  await page.getByRole('table').waitFor();
  await page.getByRole('link', { name: /Lena Leaver/ }).click();
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Deactivate' }).click();
  await button(page, 'Deactivate').click();

  await page.getByText(/open jobs \(Night Nurse\)/).waitFor();

  await choose(page, 'Hand their work to', 'Sam Successor');
  await button(page, 'Deactivate').click();

  await button(page, 'Reactivate').waitFor();
  expect((await leaver.send('{ myEmail }')).errors[0].extensions.code).toBe('unauthenticated');
});

test('times follow the zone and format in one’s profile', async () => {
  const person = await workspace.person(null);
  const page = await openPage(person, '/settings/profile');

  await page.getByRole('combobox', { name: 'Time zone' }).fill('Karachi');
  await page.getByRole('option', { name: 'Asia/Karachi' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await button(page, 'Remove').waitFor();
  await expectAccessible(page);
  await button(page, 'Save changes').click();
  await page.getByText('Your profile is saved.').waitFor();

  await page.getByRole('link', { name: 'Security' }).click();
  expect(await page.getByRole('table').locator('time').getAttribute('title')).toContain('GMT+5');
});

test('an authenticator code confirms a sensitive change, and what was typed survives', async () => {
  const admin = await workspace.person('admin');
  const page = await openPage(admin, '/settings/security');

  await button(page, 'Add an authenticator app').click();
  const uri = `otpauth://totp/x?secret=${await page.getByLabel('Or enter this key').inputValue()}`;
  await page.getByLabel('Six-digit code').fill(codeFor(uri));
  await expectAccessible(page);
  await button(page, 'Add app').click();
  await page.getByText('Added', { exact: true }).waitFor();

  await ageSignIn(workspace, admin);
  await page.goto(`/people/${(await workspace.person(null)).id}`);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Change address' }).click();
  await page.getByLabel('Work e-mail').fill('renamed@example.test');

  const code = page.getByLabel('Code from your authenticator app');
  await button(page, 'Change address').click();
  await code.press('Escape');
  await button(page, 'Change address').click();
  await code.fill(codeFor(uri, 1));

  await code.press('Enter');

  await page.getByText('The address is saved.').waitFor();
  expect(await page.locator('dl').first().innerText()).toContain('renamed@example.test');
});
