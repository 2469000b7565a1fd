import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { listApplications, oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { loneCandidate } from '../kit/duplicates.ts';
import { apply } from '../kit/intake.ts';
import { openJob } from '../kit/jobs.ts';
import { addMembers, createPool, memberIds } from '../kit/pools.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

async function choose(page, label, option) {
  await page.getByRole('dialog').getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option }).first().click();
}

test('a runner-up is kept with their consent, matched to the next job and added to it', async () => {
  const { recruiter, department, candidate, application } = await oneApplication(
    await sharedWorkspace(),
  );
  const name = unique('Runners-up');

  const page = await openPage(recruiter, '/pools');
  await press(page, 'New pool');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await expectAccessible(page);
  await press(page, 'Create');
  await page.getByText('No members').waitFor();
  const poolUrl = page.url();

  await page.goto(new URL(`/applications/${application.id}`, poolUrl).href);
  await press(page, 'Reject');
  await choose(page, 'Reason', /./);
  await page.getByLabel('Keep them in a talent pool').check();
  await choose(page, 'Pool', name);
  await page.getByLabel('How they agreed').waitFor();
  await press(page, 'Reject and keep');
  await page.getByText('Without their consent they cannot be added.').waitFor();
  await page.getByLabel('How they agreed').fill('On the phone');
  await press(page, 'Reject and keep');
  await page.getByText(`Added to ${name}`).waitFor();

  const job = await openJob(recruiter, department, { title: 'Platform Engineer' });
  await page.goto(poolUrl);
  await page.getByRole('row', { name: candidate.displayName }).getByText('Rejected').waitFor();
  await page.getByRole('link', { name: 'Matches' }).click();
  await press(page, 'Match to a job');
  await choose(page, 'Job', 'Platform Engineer');
  await press(page, 'Match');
  await press(page, `Why ${candidate.displayName} matches`);
  await page.getByRole('dialog', { name: /of 100/ }).waitFor();
  await expectAccessible(page);

  await page.goto(new URL(`/jobs/${job.id}`, poolUrl).href);
  await press(page, `Add to job: ${candidate.displayName}`);
  await page.getByRole('table', { name: 'Applicants' }).waitFor();
  expect(await listApplications(recruiter, { filter: { jobId: job.id } })).toHaveLength(1);
});

test('people are added from a search and from a profile', async () => {
  const { recruiter, job } = await oneApplication(await sharedWorkspace());
  await apply(recruiter, job);
  const pool = await createPool(recruiter);

  const page = await openPage(recruiter, '/candidates');
  await page.getByLabel('Select all').check();
  await press(page, 'Add to pool');
  await choose(page, 'Pool', pool.name);
  await press(page, 'Add');
  await page.getByText(`Added to ${pool.name}`).waitFor();

  await page.goto(new URL(`/candidates/${(await loneCandidate(recruiter)).id}`, page.url()).href);
  await press(page, 'Add to a pool');
  await choose(page, 'Pool', pool.name);
  await press(page, 'Add');
  await page.getByRole('link', { name: pool.name }).waitFor();
  expect(await memberIds(recruiter, pool)).toHaveLength(3);
});

test('when some lack consent, nobody is added until the recruiter takes the others', async () => {
  const { recruiter, job, candidate } = await oneApplication(await sharedWorkspace());
  const other = await apply(recruiter, job);
  const pool = await createPool(recruiter, { purpose: 'FUTURE_JOBS' });
  await recruiter.mutate('consentRecord', {
    candidateId: candidate.id,
    purpose: 'TALENT_POOL',
    isGranted: true,
    evidence: 'On the phone',
  });

  const page = await openPage(recruiter, '/candidates');
  await page.getByLabel('Select all').check();
  await press(page, 'Add to pool');
  await choose(page, 'Pool', pool.name);
  await press(page, 'Add');
  await page.getByText(`${other.candidate.displayName} has no consent`).waitFor();
  expect(await memberIds(recruiter, pool)).toEqual([]);

  await press(page, 'Add the other 1');
  await page.getByText(`Added to ${pool.name}`).waitFor();
  expect(await memberIds(recruiter, pool)).toEqual([candidate.id]);
});

test('a pool’s export holds its members and nobody else', async () => {
  const workspace = await sharedWorkspace();
  const { recruiter, job, candidate } = await oneApplication(workspace);
  const other = await apply(recruiter, job);
  const hr = await workspace.person('hr_admin');
  const pool = await createPool(hr);
  await addMembers(hr, pool, [candidate]);

  const page = await openPage(hr, `/pools/${pool.id}`);
  await press(page, 'Export');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  const exported = readFileSync(await download.path(), 'utf8');

  expect(exported).toContain(candidate.displayName);
  expect(exported).not.toContain(other.candidate.displayName);
});
