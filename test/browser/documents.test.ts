import { beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { hiringDesk } from '../kit/hiring-desk.ts';
import { cvText, uploadCv } from '../kit/intake.ts';
import { draftOffer, finalist, offerDesk } from '../kit/offers.ts';
import { sharedWorkspace } from '../kit/workspace.ts';

let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

async function upload(page, name, text) {
  const dialog = page.getByRole('dialog');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await dialog.getByRole('button', { name: 'Upload' }).click();
}

test('a reviewer adds a readable copy to an arrival, and looks at its first page', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  const intake = await uploadCv(recruiter, { job, cv: '%PDF-1.7 and no more' });
  const page = await openPage(recruiter, `/inbox/${intake.id}`);

  await page.getByText('First page').click();
  await page.getByText('This file could not be drawn').waitFor();
  await page.getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('menuitem', { name: 'Add a file' }).click();
  await upload(
    page,
    'copy.rtf',
    `{\\rtf1 ${cvText({ name: 'Greta Lindqvist' }).replaceAll('\n', '\\par ')}}`,
  );

  await page.getByAltText('The first page of copy.rtf').waitFor();
  await page.getByText('Suggested: add as a new candidate').waitFor();
  expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Greta Lindqvist');
  await expectAccessible(page);

  await page.keyboard.press('p');
  await page.getByRole('region', { name: 'CV' }).waitFor();
});

test('a document is filed on an offer, and downloaded for a stated purpose', async () => {
  const desk = await offerDesk(workspace);
  const { application } = await finalist(desk);
  await draftOffer(desk.recruiter, application);
  const page = await openPage(desk.recruiter, `/applications/${application.id}/offer`);

  await page.getByRole('button', { name: 'Add a document' }).click();
  await page.getByRole('combobox', { name: 'Type' }).click();
  await page.getByRole('option', { name: 'Other' }).click();
  await upload(page, 'relocation.txt', 'We pay for the move.');

  await page.getByRole('button', { name: 'Actions for relocation.txt' }).click();
  await page.getByRole('menuitem', { name: 'Download for a purpose' }).click();
  await page.getByRole('textbox', { name: 'Purpose' }).fill(`Payroll ${application.id}`);
  await expectAccessible(page);
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);

  expect(
    await workspace.sql('select from compliance.audit_detail where reason = $1', [
      `Payroll ${application.id}`,
    ]),
  ).toHaveLength(1);
});
