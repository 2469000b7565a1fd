import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { windowsZip } from '../../subgraphs/talent/imports/fixtures/windows-zip.ts';
import { workbook } from '../../subgraphs/talent/imports/fixtures/workbook.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { hiringDesk } from '../kit/hiring-desk.ts';
import { cvText } from '../kit/intake.ts';
import { sharedWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

const file = (name, bytes) => ({ name, mimeType: 'application/zip', buffer: Buffer.from(bytes) });

test('an HR administrator imports a workbook after a dry run, and exports what came in', async () => {
  const workspace = await sharedWorkspace();
  const { job } = await hiringDesk(workspace);
  const page = await openPage(await workspace.person('hr_admin'), '/candidates');

  const table = await workbook([
    ['Spring list'],
    ['Name', 'E-mail', 'Job', 'Stage', 'Applied', 'Bucket'],
    [
      'Ilse Brandvold',
      'ilse@import.test',
      job.referenceCode,
      'Interview',
      '03/04/2024',
      'Moved in',
    ],
    ['Tomas Quarrel', 'tomas@import.test', job.referenceCode, 'Rejected', '', 'Moved in'],
    ['Wen Okoro', 'wen at import', job.referenceCode, '', '', ''],
  ]);
  const cv = cvText({ name: 'Tomas Quarrel', email: 'tomas@import.test' });

  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page.getByLabel('Table of candidates').setInputFiles(file('spring.xlsx', table));
  await page.locator('input[aria-label="Import Bucket as"]').click();
  await page.getByRole('option', { name: 'Tags' }).click();
  await page
    .getByLabel('ZIP files of CVs')
    .setInputFiles(
      file('cvs.zip', zipSync({ 'Tomas Quarrel.txt': strToU8(cv), 'scan 7.txt': strToU8(cv) })),
    );
  await page.getByText('cvs.zip').waitFor();
  await page.getByLabel('Add as candidates').check();
  await press(page, 'Start a dry run');
  await page.getByLabel('The day', { exact: true }).check();
  await press(page, 'Start a dry run');
  await page.getByText('An e-mail address is not valid.').waitFor();
  await page.getByText('1 CV matched no row').waitFor();
  await expectAccessible(page);

  await press(page, 'Import 2 rows');
  await page.getByText('Finished').waitFor();
  await page.getByText('1 CV matched no row').waitFor();

  await page.goto('/candidates?tags=Moved+in');
  await press(page, 'Export');
  await page.getByLabel('CSV').check();
  await press(page.getByRole('dialog'), 'Export');
  await page.getByText('Your file is ready.').waitFor();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    '"Ilse Brandvold","ilse@import.test"',
  );
});

test('a ZIP whose file names could be in any alphabet is asked about', async () => {
  const workspace = await sharedWorkspace();
  const page = await openPage(await workspace.person('hr_admin'), '/imports');
  const table = 'Name,E-mail\nИван Петров,ivan@import.test';

  await page.getByLabel('Table of candidates').setInputFiles(file('people.csv', table));
  await page
    .getByLabel('ZIP files of CVs')
    .setInputFiles(file('cvs.zip', windowsZip('Иван Петров.txt', 'cp866', cvText({}))));
  await page.getByText('cvs.zip').waitFor();
  await press(page, 'Start a dry run');
  await page.getByRole('combobox', { name: /^Language of the computer/ }).click();
  await page.getByRole('option', { name: 'Cyrillic' }).click();
  await press(page, 'Start a dry run');

  await page.getByRole('button', { name: 'Import 1 row' }).waitFor();
  expect(await page.getByText('With a CV').locator('..').innerText()).toMatch(/^1\s/);
});

test('a dry run that ends while it is being read shows its final counts', async () => {
  const workspace = await sharedWorkspace();
  const page = await openPage(await workspace.person('hr_admin'), '/imports');

  // The counts are read before the job is, so the first answer to show the end can have old ones.
  let hasShownTheEnd = false;
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData().includes('OneImport')) return route.continue();

    const json = await (await route.fetch()).json();
    const run = json.data.candidateImport;
    if (run.asyncJob.isFinished && !hasShownTheEnd) {
      hasShownTheEnd = true;
      run.takenCount = 0;
    }
    await route.fulfill({ json });
  });

  await page
    .getByLabel('Table of candidates')
    .setInputFiles(file('people.csv', 'Name,E-mail\nOda Lindqvist,oda@import.test'));
  await press(page, 'Start a dry run');

  expect(await page.getByRole('button', { name: /^Import \d/ }).innerText()).toBe('Import 1 row');
});
