import { beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { loneCandidate } from '../kit/duplicates.ts';
import { age, ageArrival, askedToRenew } from '../kit/erasure.ts';
import { uploadCv } from '../kit/intake.ts';
import { sharedWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace, officer;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  officer = await workspace.person('compliance');
});

test('a compliance officer finds someone, hands over their data, holds them, and erases them', async () => {
  const { referenceCode } = await loneCandidate(workspace.admin);

  const page = await openPage(officer, '/privacy');
  await page.getByLabel('E-mail address or reference').fill(referenceCode);
  await press(page, 'Find');

  await press(page, 'Gather their data');
  const downloading = page.waitForEvent('download');
  await press(page, 'Download');
  expect((await downloading).suggestedFilename()).toBe(`${referenceCode}-personal-data.zip`);

  await press(page, 'Place a hold');
  await page.getByLabel('Reason').fill('A claim is pending');
  await press(page, 'Place hold');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByText('Not possible while a legal hold is in force.').waitFor();
  await expectAccessible(page);
  await press(page, 'Release');
  await page.getByRole('dialog').getByRole('button', { name: 'Release' }).click();

  await press(page, 'Erase…');
  await page.getByLabel(`Type ${referenceCode} to confirm`).fill(referenceCode);
  await press(page, 'Erase for good');
  await page.getByRole('table', { name: 'Receipt' }).getByText('Stored files').waitFor();
  await expectAccessible(page);
}, 120_000);

test('they start the purge of someone whom retention proposes', async () => {
  const candidate = await loneCandidate(workspace.admin);
  await age(workspace, candidate, 30);

  const page = await openPage(officer, '/privacy/retention');
  await page.getByRole('checkbox', { name: candidate.displayName }).check();
  await expectAccessible(page);
  await press(page, 'Erase selected…');
  await press(page, 'Erase for good');

  const row = page
    .getByRole('table', { name: 'Erasures' })
    .getByRole('row', { name: candidate.referenceCode });
  await row.getByText('Erased').waitFor();
  expect(await row.textContent()).toContain('Retention');
});

test('they add a rule for a jurisdiction, and see beforehand what it would do', async () => {
  const page = await openPage(officer, '/privacy/rules');
  await press(page, 'Add a rule');
  await page.getByRole('dialog').getByLabel('Jurisdiction').first().click();
  await page.getByRole('option', { name: 'European Economic Area' }).click();
  await page.getByLabel('Months after the last activity').fill('30');
  await page.getByText('would be due under it today').waitFor();
  await expectAccessible(page);
  await press(page, 'Save');

  const row = page.getByRole('row', { name: 'European Economic Area' });
  expect(await row.textContent()).toContain('30 months');
});

test('they purge an arrival that was never filed', async () => {
  const arrival = await uploadCv(workspace.admin);
  await ageArrival(workspace, arrival, 30);

  const page = await openPage(officer, '/privacy/arrivals');
  await page.getByRole('checkbox', { name: arrival.displayName }).check();
  await expectAccessible(page);
  await press(page, 'Erase selected…');
  await press(page, 'Erase for good');

  await page.getByRole('table', { name: 'Recent purges' }).getByText('Erased').first().waitFor();
  await page.getByRole('checkbox', { name: arrival.displayName }).waitFor({ state: 'detached' });
  expect(await page.getByRole('main').textContent()).not.toContain(arrival.displayName);
});

test('a candidate agrees to be kept, on a phone', async () => {
  const { link } = await askedToRenew(workspace);
  const page = await openPage(workspace.stranger(), link, {
    viewport: { width: 390, height: 760 },
  });

  await page.getByText('for 24 more months').waitFor();
  await expectAccessible(page);
  await press(page, 'Yes, I agree');
  await page.getByRole('heading', { name: 'Thank you' }).waitFor();
  expect(await page.getByRole('main').textContent()).toContain('We will keep your details');
});
