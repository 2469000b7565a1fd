import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { startReceiver } from '../kit/publications.ts';
import { ownWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace, receiver, desk;

beforeAll(async () => {
  receiver = await startReceiver();
  workspace = await ownWorkspace({ env: { TALENTFLOW_WEBHOOK_HOSTS: receiver.host } });
  desk = await oneApplication(workspace);
});

afterAll(async () => {
  await workspace.stop();
  receiver.stop();
});

test('a person makes a token, sees it once, and revokes it', async () => {
  const page = await openPage(workspace.admin, '/settings/tokens');
  await press(page, 'New token');
  await page.getByLabel('What it is for').fill('Board report');
  await press(page, 'Create');

  const secret = await page.getByRole('textbox', { name: 'Token' }).inputValue();
  const headers = { authorization: `Bearer ${secret}` };
  const status = async () => (await workspace.stranger().request('/queries', { headers })).status;
  expect(await status()).toBe(200);
  await press(page, 'Done');

  await press(page.getByRole('table', { name: 'Your tokens' }), 'Revoke Board report');
  await press(page.getByRole('dialog'), 'Revoke');
  await page.getByText('Revoked', { exact: true }).waitFor();
  expect(await status()).toBe(401);
});

test('the catalogue puts chosen parameters into the command, and downloads the table', async () => {
  const page = await openPage(desk.recruiter, '/settings/queries?query=applications');
  await page.getByLabel('From', { exact: true }).fill('2020-01-31');
  await page.getByText('/queries/applications?from=2020-01-31&format=csv').waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download CSV'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(desk.application.id);
});

test('an administrator adds an endpoint, tests it, and sends the failed test again', async () => {
  const page = await openPage(workspace.admin, '/settings/webhooks');
  await press(page, 'Add an endpoint');
  await page.getByLabel('Name').fill('Onboarding');
  await page.getByLabel('Address').fill(receiver.url);
  await page.getByLabel('Offer changed status').check();
  await expectAccessible(page);
  await press(page, 'Add');
  const secret = await page.getByLabel('Signing secret').inputValue();
  await press(page, 'Done');

  receiver.answer = () => [500, {}];
  await press(page, 'Actions for Onboarding');
  await page.getByRole('menuitem', { name: 'Send a test' }).click();
  const failed = page.getByRole('table', { name: 'Deliveries' }).getByText('Failed');
  await failed.waitFor();
  await expectAccessible(page);

  receiver.answer = () => [200, {}];
  await failed.click();
  await press(page, 'Send again');
  await page.getByRole('dialog').getByText('Accepted').waitFor();

  const { body, headers } = receiver.messages.at(-1);
  expect(new Webhook(secret).verify(body, headers).type).toBe('ping');
});

test('the Explorer runs queries and subscriptions as the viewer, and asks no other host', async () => {
  const page = await openPage(desk.recruiter, '/healthz');
  const origins = new Set();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/explorer');

  const result = page.locator('.result-window');
  async function run(tab, expected) {
    await press(page, tab);
    await page
      .locator('.graphiql-query-editor .view-lines')
      .getByText(tab, { exact: true })
      .waitFor();
    await page.getByRole('button', { name: /^Execute query/ }).click();
    await result.getByText(expected).first().waitFor();
  }

  await page.getByRole('button', { name: /GraphiQL Explorer/ }).click();
  await page
    .locator('.graphiql-explorer-root')
    .getByText('applications', { exact: true })
    .waitFor();
  await run('WhoAmI', /Rita.Recruiter/);
  await run('OpenJobs', 'pipelineSummary');
  await run('Applicants', 'restrictedFields');
  await run('Notifications', 'unreadCount');

  expect(page.workers().length).toBeGreaterThan(0);
  expect([...origins]).toEqual([workspace.url]);
});

test('the Explorer sends a stranger to sign in', async () => {
  const page = await openPage(workspace.stranger(), '/explorer');
  await page.waitForURL('**/sign-in');

  expect(await page.title()).not.toContain('Explorer');
});
