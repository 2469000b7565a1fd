import { beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { openJob } from '../kit/jobs.ts';
import { askFor, scored, upToDate } from '../kit/scoring.ts';
import { sharedWorkspace } from '../kit/workspace.ts';

let workspace, recruiter, job, application, path;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  const department = await workspace.department();
  recruiter = await workspace.person('recruiter', { department, name: 'Rafael Moreno' });
  job = await openJob(recruiter, department);

  const padding = Array.from({ length: 60 }, (_, index) => `Ran project ${index + 1}.`).join(
    '\n- ',
  );
  const did = `Wrote TypeScript services.\n- ${padding}\n- Tuned PostgreSQL.`;
  application = await scored(recruiter, job, { name: 'Wilma Tarvonen', did });
  path = `/applications/${application.id}`;
});

test('choosing a contribution marks its evidence and scrolls to it', async () => {
  const page = await openPage(recruiter, path);
  await page.getByRole('button', { name: /^PostgreSQL/ }).click();

  const mark = page.locator('mark[data-active]').first();
  expect(await mark.innerText()).toContain('PostgreSQL');
  await page.waitForFunction(() => document.querySelector('[aria-label=CV]').scrollTop > 0);

  await page.getByRole('button', { name: 'Agree', exact: true }).click();
  await page.getByText('Rafael Moreno agrees').waitFor();
  await page.getByText('What it was worked out from').click();
  await page.getByRole('button', { name: 'Check that these give the same score' }).click();
  await page.getByText('every point is the same').waitFor();
  await expectAccessible(page);
});

test('blind review leaves no name or contact detail on the page, also after a reload', async () => {
  const page = await openPage(recruiter, path);
  await page.getByRole('heading', { name: 'Wilma Tarvonen' }).waitFor();
  await page.getByRole('button', { name: 'Blind review' }).click();
  await page.reload();
  await page.locator('mark').first().waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Reject' }).click();
  await page.getByRole('dialog').waitFor();

  expect(await page.content()).not.toMatch(/wilma|tarvonen|applicant_|\+44 7700/i);
});

test('blind review holds on the applicant list and the board, and is switched on either', async () => {
  const page = await openPage(recruiter, `/jobs/${job.id}`);
  await page.getByText('Wilma Tarvonen').waitFor();
  await page.getByRole('button', { name: 'Blind review' }).click();
  await page.getByRole('checkbox', { name: /Applicant APP/ }).waitFor();
  expect(await page.content()).not.toMatch(/wilma|tarvonen|>WT</i);

  await page.getByText('Board', { exact: true }).click();
  await page.getByRole('button', { name: /^Actions for Applicant/ }).waitFor();
  expect(await page.content()).not.toMatch(/wilma|tarvonen/i);
  await expectAccessible(page);

  await page.keyboard.press('b');
  await page.getByRole('link', { name: 'Wilma Tarvonen' }).waitFor();
});

test('an earlier score can be opened with its own evidence', async () => {
  await askFor(recruiter, job, 'Welding');
  await upToDate(recruiter, application);

  const page = await openPage(recruiter, path);
  await page.getByText('Must have, not shown').waitFor();
  await page.getByText('Score history').click();
  await page.getByRole('button', { name: /job version 1/ }).click();
  await page.getByRole('button', { name: /^TypeScript/ }).click();

  expect(await page.locator('mark[data-active]').first().innerText()).toContain('TypeScript');
});
