import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { linkIn, mailInOutbox } from '../kit/mail.ts';
import { threadOf } from '../kit/messages.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';

let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

async function choose(page, label, name) {
  await page.getByRole('dialog').getByLabel(label, { exact: true }).first().click();
  await page.getByRole('option', { name }).first().click();
}

test('a recruiter writes from a template, then rejects and tells the candidate in one dialog', async () => {
  const { recruiter, application } = await oneApplication(workspace);
  const page = await openPage(recruiter, `/applications/${application.id}/messages`);

  await page.getByRole('button', { name: 'Write a message' }).click();
  await choose(page, 'Template', 'Ask for availability');
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await page.getByText('Fill this in.').waitFor();
  await page.getByLabel('Duration').fill('half an hour');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await page.getByText('Not sent: in outbox').waitFor();

  await page.getByRole('button', { name: 'Reject' }).click();
  await choose(page, 'Reason', /skills/i);
  await page.getByLabel('Tell the candidate').check();
  await page.getByRole('region', { name: 'Preview' }).getByText('decided not to').waitFor();
  await page.getByRole('button', { name: 'Reject and send' }).click();
  await page.getByRole('article').getByText('decided not to').waitFor();

  expect(await threadOf(recruiter, application)).toHaveLength(2);
});

test('a bulk send starts from the selection, and its reader can unsubscribe', async () => {
  const email = `${unique('reader')}@example.test`;
  const { recruiter, job, application } = await oneApplication(workspace, { email });
  const page = await openPage(recruiter, `/jobs/${job.id}/applicants?selected=${application.id}`);

  await page.getByRole('button', { name: 'Message', exact: true }).click();
  await page.getByLabel('Name of this send').fill('Spring update');
  await choose(page, 'Template', 'Still under review');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'map.txt', mimeType: 'text/plain', buffer: Buffer.from('Turn left') });
  await page.getByRole('button', { name: 'Send 1 message' }).click();
  await page.getByRole('heading', { name: 'Spring update' }).waitFor();
  await expectAccessible(page);

  const mail = await mailInOutbox(workspace, email);
  expect(mail.attachments).toMatchObject([{ filename: 'map.txt' }]);

  const reader = await openPage(workspace.stranger(), linkIn(mail));
  await expectAccessible(reader);
  await reader.getByRole('button', { name: 'Unsubscribe' }).click();
  await reader.getByText('You are unsubscribed').waitFor();

  const list = await openPage(workspace.admin, `/settings/do-not-contact?q=${email}`);
  expect(await list.getByRole('row', { name: email }).innerText()).toContain('Unsubscribed');
});

test('an administrator writes a template, and sees it filled in', async () => {
  const name = unique('Welcome');
  const page = await openPage(workspace.admin, '/settings/message-templates');

  await page.getByRole('button', { name: 'New template' }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Subject').fill('Welcome');
  await page.getByLabel('Message', { exact: true }).fill('Hello ');
  await page.getByRole('button', { name: 'Insert: Candidate’s first name' }).click();
  await page.getByText('Hello Sam').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();

  expect(await page.getByRole('row', { name }).innerText()).toContain('Welcome');
});
