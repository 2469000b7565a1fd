import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { plantJob } from '../kit/async-jobs.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { openJob } from '../kit/jobs.ts';
import { ownWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace, officer, recruiter, job;

beforeAll(async () => {
  workspace = await ownWorkspace();
  officer = await workspace.person('compliance', { name: 'Chloé Marchand' });
  recruiter = await workspace.person('recruiter', { name: 'Rafael Moreno' });
  job = await openJob(recruiter, await workspace.department('Engineering'));
});
afterAll(() => workspace.stop());

test('compliance follows a reference to its trail, reads an event and redacts it', async () => {
  const page = await openPage(officer, '/audit');
  await page.getByRole('link', { name: job.referenceCode }).first().click();
  await page.getByText(`Everything that happened to ${job.referenceCode}`).waitFor();
  await expectAccessible(page);

  await page.getByRole('row', { name: `Rafael Moreno opened ${job.referenceCode}` }).press('Enter');
  const event = page.getByRole('dialog', { name: 'Event', exact: true });
  await event.getByText('Draft → Open').waitFor();
  await expectAccessible(page);

  await event.getByRole('button', { name: 'Redact this event' }).click();
  await page.getByLabel('Why').fill('It holds a home address');
  await page.getByRole('button', { name: 'Redact', exact: true }).click();
  expect(await event.getByText(/^Redacted/).textContent()).toContain('are gone');
});

test('compliance verifies the log, and downloads an export', async () => {
  const page = await openPage(officer, '/audit/integrity');
  await page.getByRole('button', { name: 'Verify now' }).click();
  await page.getByText('The log is intact').waitFor();

  await press(page, 'Verify a period');
  await page.getByLabel('To', { exact: true }).fill('2999-01-01');
  await press(page, 'Verify');
  await page.getByRole('row', { name: /Intact/ }).waitFor();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Exports' }).click();
  await page.getByRole('button', { name: 'New export' }).click();
  await page.getByRole('button', { name: 'Export', exact: true }).click();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toMatch(/^audit-.*\.jsonl$/);
  await expectAccessible(page);
});

test('an administrator goes from system health to a dead letter, and retries it', async () => {
  await plantJob(workspace, { by: recruiter, status: 'DEAD_LETTER' });
  const page = await openPage(workspace.admin, '/settings/health');
  const check = page.getByRole('row', { name: /Dead letters/ });
  await check.waitFor();

  await check.getByRole('link', { name: 'Show them' }).click();
  await page.getByText('The mail server is down.').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.getByText('No job ran out of attempts').waitFor();

  await plantJob(workspace, { by: recruiter, status: 'DEAD_LETTER' });
  expect(await page.getByRole('row', { name: /Sample work/ }).textContent()).toContain(
    'Rafael Moreno',
  );
});
