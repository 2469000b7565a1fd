import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from '@jest/globals';
import {
  applied,
  plantJob,
  springApplications,
  times,
} from '../../subgraphs/intelligence/analytics/fixtures/spring.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { sharedWorkspace } from '../kit/workspace.ts';

const SPRING = 'range=CUSTOM&from=2024-03-01&to=2024-05-31';

let workspace, head, job;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  const department = await workspace.department();
  const recruiter = await workspace.person('recruiter', { department });
  head = await workspace.person('department_head', { department });
  job = await plantJob(workspace, department, recruiter, springApplications());
});

const cellsOf = async (page, row) => {
  await page.getByRole('row', { name: row }).waitFor();
  return page.getByRole('row', { name: row }).locator('td').allInnerTexts();
};

test('the dashboard draws each chart, defines it, and gives it as a table', async () => {
  const page = await openPage(head, `/dashboard?${SPRING}`);
  const funnel = page.getByRole('region', { name: 'Funnel' });
  await funnel.locator('.recharts-bar').waitFor();

  await funnel.getByRole('button', { name: /Show as a table/ }).click();
  expect(await cellsOf(funnel, /^Offer/)).toEqual(['15', '60%']);

  await funnel.getByRole('button', { name: /How this is counted/ }).click();
  await page.getByText('A skipped stage counts as passed').waitFor();
});

test('a team with too few hires in each month sees them by quarter', async () => {
  const department = await workspace.department();
  const recruiter = await workspace.person('recruiter', { department });
  const twoAMonth = times(12, (index) => applied(32 + 15 * index, 'referral', 'hired 3'));
  await plantJob(workspace, department, recruiter, twoAMonth);

  const page = await openPage(recruiter, '/dashboard?range=CUSTOM&from=2024-04-01&to=2024-09-30');
  const hires = page.getByRole('region', { name: 'Hires', exact: true });
  await hires.getByRole('button', { name: /Show as a table/ }).click();

  expect(await cellsOf(hires, /^Q2 2024/)).toEqual(['6']);
  expect(await cellsOf(hires, /^Q3 2024/)).toEqual(['6']);
});

test('a chart is grouped, saved as a report and downloaded', async () => {
  const page = await openPage(head, `/analytics/time-to-hire?${SPRING}`);
  await page.getByPlaceholder('Group by').click();
  await page.getByRole('option', { name: 'Source' }).click();
  await page.keyboard.press('Escape');
  expect((await cellsOf(page, /^Referral/))[0]).toBe('22 days');
  expect(page.url()).toContain('by=SOURCE');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Save as a report' }).click();
  await page.getByRole('button', { name: 'Save report' }).click();
  await page.getByRole('button', { name: 'Make CSV file' }).click();

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  expect(await readFile(await file.path(), 'utf8')).toContain(
    '"Referral","2024-03-01 to 2024-05-31",22,',
  );

  await page.getByRole('button', { name: 'Schedule' }).click();
  await page.getByRole('button', { name: 'Save schedule' }).click();
  await page.getByText('Every Monday, to').waitFor();
});

test('a hidden figure says why, and a job shows its stages', async () => {
  const page = await openPage(head, `/analytics/offer-outcomes?${SPRING}&sourceKey=referral`);
  await page.getByText('fewer than 5 people (for pay, 10)').waitFor();

  await page.goto(`/jobs/${job.id}/metrics`);
  expect(await cellsOf(page, /^Applied/)).toContain('78%');
});
