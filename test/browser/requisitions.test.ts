import { expect, test } from '@jest/globals';
import { setChain } from '../kit/approvals.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { draftJob, openJob } from '../kit/jobs.ts';
import { postJob, startReceiver } from '../kit/publications.ts';
import { raisedTask } from '../kit/tasks.ts';
import { ownWorkspace, sharedWorkspace, unique } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

test('a job is approved, opened onto the careers site, and read on a phone without scripts', async () => {
  const workspace = await sharedWorkspace();
  const department = await workspace.department();
  const recruiter = await workspace.person('recruiter', { department });
  const head = await workspace.person('department_head', { department });
  await setChain(workspace.admin, department, [head]);
  const job = await draftJob(recruiter, department, { title: unique('Welder') });

  const page = await openPage(recruiter, `/jobs/${job.id}`);
  await press(page, 'Send for approval');
  await page.getByText('Their turn').waitFor();
  expect(await page.getByRole('button', { name: 'Open job' }).count()).toBe(0);

  await raisedTask(head, 'JOB_APPROVAL');
  const desk = await openPage(head, '/');
  await desk
    .getByRole('table', { name: 'Needs you' })
    .getByRole('link', { name: job.title })
    .click();
  await desk.getByText('Your turn').waitFor();
  await expectAccessible(desk);
  await press(desk, 'Approve');
  await press(desk.getByRole('dialog'), 'Approve');
  await desk.getByText('is approved').waitFor();

  await page.reload();
  await press(page, 'Open job');
  await page.getByLabel('Post on the careers site').check();
  await press(page, 'Open and post');
  await page
    .getByRole('navigation', { name: 'Job' })
    .getByRole('link', { name: 'Postings' })
    .click();
  await press(page, 'New link');
  await page.getByLabel('Where you will share it').fill('Meetup');
  await press(page, 'Make link');
  const link = await page.getByLabel('Link for Meetup').inputValue();

  const viewport = { width: 375, height: 700 };
  const phone = await openPage(workspace.stranger(), link, { viewport, javaScriptEnabled: false });
  await phone.getByRole('link', { name: 'All jobs' }).click();
  await phone.getByRole('link', { name: job.title }).click();
  const apply = await phone.getByRole('link', { name: 'Apply for this job' }).getAttribute('href');
  expect(new URL(apply, link).href).toBe(link.replace('?', '/apply?'));

  for (const path of [link, '/careers']) {
    await expectAccessible(await openPage(workspace.stranger(), path, { viewport }));
  }
}, 180_000);

test('an administrator overrides a chain with a reason, and copies the job', async () => {
  const workspace = await sharedWorkspace();
  const department = await workspace.department();
  await setChain(workspace.admin, department, [
    await workspace.person('department_head', { department }),
  ]);
  const job = await draftJob(workspace.admin, department);

  const page = await openPage(workspace.admin, `/jobs/${job.id}/details`);
  const dialog = page.getByRole('dialog');
  await press(page, 'Override');
  await press(dialog, 'Override');
  await dialog.getByText('Say why, in 10 characters or more.').waitFor();
  await dialog.getByLabel('Reason').fill('The approver is on leave');
  await expectAccessible(page);
  await press(dialog, 'Override');
  await page.getByRole('button', { name: 'Open job' }).waitFor();

  await press(page, 'More');
  await page.getByRole('menuitem', { name: /^Copy/ }).click();
  await dialog.getByLabel('Title').fill('Night welder');
  await expectAccessible(page);
  await press(dialog, 'Make the copy');
  await page.getByRole('heading', { name: 'Night welder' }).waitFor();
  await page.getByText(`Copied from ${job.referenceCode}`).first().waitFor();
  expect(await dialog.count()).toBe(0);
});

test('a platform is connected, tested and edited, and a posting’s cost is changed', async () => {
  const receiver = await startReceiver();
  const workspace = await ownWorkspace({ env: { TALENTFLOW_WEBHOOK_HOSTS: receiver.host } });
  const { admin } = workspace;
  const page = await openPage(admin, '/settings/job-boards');
  const dialog = page.getByRole('dialog');

  try {
    await press(page, 'Connect a platform');
    await dialog.getByLabel('Name').fill('Trade Jobs');
    await dialog.getByLabel('Webhook address').fill('the board');
    await press(dialog, 'Save platform');
    await dialog.getByText('begins with https://').waitFor();
    await dialog.getByLabel('Webhook address').fill(receiver.url);
    await expectAccessible(page);
    await press(dialog, 'Save platform');

    await press(page, 'Secret');
    expect(await dialog.getByLabel('Give this to the receiver').inputValue()).toMatch(/^whsec_/);
    await page.keyboard.press('Escape');
    await press(page, 'Test');
    await page.getByText('Working', { exact: true }).waitFor();

    await press(page, 'Edit');
    await dialog.getByLabel('Name').fill('Trades');
    await press(dialog, 'Save platform');
    await page.getByText('Trades', { exact: true }).waitFor();

    const job = await openJob(admin, await workspace.department());
    const { key } = (await admin.query('{ publicationPlatforms { key label } }')).find(
      ({ label }) => label === 'Trades',
    );
    await postJob(admin, job, { platformKey: key, costBand: 'LOW' });

    await page.goto(`/jobs/${job.id}/postings`);
    await page.getByRole('table').getByText('Trades').click();
    await press(page, 'Change cost');
    await page.getByRole('combobox', { name: 'Cost' }).click();
    await page.getByRole('option', { name: 'High' }).click();
    await press(page, 'Save cost');
    await page.getByRole('definition').getByText('High').waitFor();
  } finally {
    await page.close();
    await Promise.all([workspace.stop(), receiver.stop()]);
  }
}, 180_000);
