import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { draftJob, openJob } from '../kit/jobs.ts';
import { sharedWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace;
beforeAll(async () => {
  workspace = await sharedWorkspace();
});

async function team() {
  const department = await workspace.department();
  return { department, recruiter: await workspace.person('recruiter', { department }) };
}

test('a stranger is sent to sign in', async () => {
  const page = await openPage(workspace.stranger(), '/jobs');
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();

  expect(new URL(page.url()).pathname).toBe('/sign-in');
});

test('jobs are found and opened from the keyboard, and filters live in the address', async () => {
  const { department, recruiter } = await team();
  const designer = await openJob(recruiter, department, { title: 'Product Designer' });
  const analyst = await draftJob(recruiter, department, { title: 'Data Analyst' });
  const page = await openPage(recruiter);

  await page.getByRole('heading', { name: 'Home' }).waitFor();
  await page.keyboard.type('gj');
  await page.getByLabel('Search jobs').fill('designer');
  await page.waitForURL('/jobs?q=designer');
  await page.reload();
  await page.getByRole('link', { name: designer.title }).waitFor();
  expect(await page.locator('tbody tr').count()).toBe(1);

  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: designer.title }).waitFor();

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByLabel('Search or jump to').fill('analyst');
  await page.getByRole('button', { name: analyst.title }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.waitForURL(`/jobs/${analyst.id}`);
});

test('an edit becomes a new version, and the server’s refusal shows on its field', async () => {
  const { department, recruiter } = await team();
  const job = await openJob(recruiter, department, {
    salaryMin: { amount: '60000', currencyCode: 'EUR' },
  });
  const page = await openPage(recruiter, `/jobs/${job.id}/edit`);

  await page.getByLabel('Title').fill('Staff Engineer');
  await page.getByLabel('Yearly pay up to').fill('50000');
  await page.getByLabel('What changed').fill('The role is more senior');
  await page.getByRole('button', { name: 'Publish version' }).click();
  await page.locator('[aria-invalid=true]:focus').fill('80000');
  await page.getByRole('button', { name: 'Publish version' }).click();
  await page.getByText('€60,000 – €80,000').waitFor();

  const { currentVersion } = await recruiter.query(
    'query ($id: ID!) { job(id: $id) { currentVersion { versionNo title requirements { weight } } } }',
    { id: job.id },
  );
  expect(currentVersion).toEqual({
    versionNo: 2,
    title: 'Staff Engineer',
    requirements: [{ weight: 0.6 }, { weight: 0.4 }],
  });
});

test('a long list keeps its later pages', async () => {
  const { department, recruiter } = await team();
  for (let number = 1; number <= 10; number++)
    await draftJob(recruiter, department, { title: `Job ${number}` });
  const page = await openPage(recruiter);

  const jobs = page.getByRole('table', { name: 'Jobs' });
  await jobs.locator('..').getByRole('button', { name: 'Load more' }).click();
  await jobs.getByRole('link', { name: 'Job 1', exact: true }).waitFor();

  expect(await jobs.locator('tbody tr').count()).toBe(10);
});

test('pay that is withheld shows a lock, and nothing is offered that the viewer may not do', async () => {
  const { department, recruiter } = await team();
  const job = await openJob(recruiter, department, {
    salaryMin: { amount: '60000', currencyCode: 'EUR' },
  });
  const page = await openPage(await workspace.person('executive'), `/jobs/${job.id}/details`);

  await page.getByText('Restricted').waitFor();
  expect(await page.getByRole('main').innerText()).not.toMatch(/60,000|Edit|More/);
  await expectAccessible(page);
});

test('a rescoring that failed says so on the job', async () => {
  const { department, recruiter } = await team();
  const job = await openJob(recruiter, department);
  const [work] = await workspace.sql(
    `insert into platform.async_job (subgraph, kind, payload, status, max_attempts, error, submitted_by_id, finished_at)
     values ('intelligence', 'rescore_batch', '{}', 'FAILED', 1, $1, $2, now()) returning id`,
    [{ code: 'timed_out', message: 'It took too long.' }, recruiter.id],
  );
  const page = await openPage(recruiter, `/jobs/${job.id}/details?rescoring=${work.id}`);

  expect(await page.getByRole('alert').innerText()).toContain('It took too long.');
});

test('a closed job says that applicants are waiting, until the last has been rejected', async () => {
  const { recruiter, job, candidate } = await oneApplication(workspace);
  await recruiter.mutate('jobChangeStatus', {
    jobId: job.id,
    expectedVersion: job.version,
    toStatusKey: 'closed_cancelled',
    reason: 'No budget',
  });

  const page = await openPage(recruiter, `/jobs/${job.id}`);
  const notice = page.getByRole('note').filter({ hasText: 'Some applicants are still waiting' });
  await notice.waitFor();
  await expectAccessible(page);

  await page.getByRole('link', { name: candidate.displayName }).click();
  await press(page, 'Reject');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Reason', exact: true }).click();
  await page.getByRole('option').first().click();
  await press(dialog, 'Reject');
  await dialog.waitFor({ state: 'hidden' });

  const asked = page.waitForResponse((one) => /LeftWaiting/.test(one.request().postData() ?? ''));
  await page.goto(`/jobs/${job.id}`);
  await (await asked).finished();
  await page.getByRole('link', { name: 'Board', exact: true }).click();
  expect(await notice.count()).toBe(0);
});
