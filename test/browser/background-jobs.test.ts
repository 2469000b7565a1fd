import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { RESULT_PAGES } from '../../subgraphs/compliance/async-jobs/result-pages.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { hiringDesk } from '../kit/hiring-desk.ts';
import { apply } from '../kit/intake.ts';
import { sharedWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

test('finished work leads to its result', async () => {
  const { recruiter, job } = await hiringDesk(await sharedWorkspace());
  const { application, candidate } = await apply(recruiter, job);

  const page = await openPage(recruiter, '/settings/background-jobs');
  const link = page
    .getByRole('row', { name: /Score an application/ })
    .getByRole('link')
    .first();
  await link.waitFor();
  await expectAccessible(page);
  await link.click();

  await page.getByRole('heading', { name: candidate.displayName }).first().waitFor();
  expect(page.url()).toContain(`/applications/${application.id}`);
});

test('each page that a kind of work leads to is one that the app has', async () => {
  const page = await openPage((await sharedWorkspace()).admin);
  const paths = new Set(
    Object.values(RESULT_PAGES)
      .flat()
      .filter((path) => !path.includes(':')),
  );

  expect(paths.size).toBeGreaterThan(10);
  for (const path of paths) {
    await page.goto(path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect([path, await page.getByText('was not found').count()]).toEqual([path, 0]);
  }
});

test('an export can be fetched after its dialog has been closed', async () => {
  const workspace = await sharedWorkspace();
  const { recruiter, job } = await hiringDesk(workspace);
  const { candidate } = await apply(recruiter, job);
  const exporter = await workspace.person('hr_admin');
  await exporter.mutate('candidateExportCreate', { format: 'CSV', q: candidate.referenceCode });

  const page = await openPage(exporter, '/settings/background-jobs');
  await page
    .getByRole('row', { name: /Export candidates/ })
    .getByRole('link')
    .click();
  await page.getByText(/^1 candidate, exported/).waitFor();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);

  expect(readFileSync(await download.path(), 'utf8')).toContain(candidate.referenceCode);
});
