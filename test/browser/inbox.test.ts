import { beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { hiringDesk } from '../kit/hiring-desk.ts';
import { apply, cvText, readIntake, uploadCv } from '../kit/intake.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';

let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a returning person is offered their record, and one key files the CV there', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  const person = { name: 'Malik Thorne', email: `${unique('malik')}@example.test` };
  const { candidate } = await apply(recruiter, job, person);
  const intake = await uploadCv(recruiter, { job, cv: { ...person, title: 'Lead Engineer' } });
  const last = await uploadCv(recruiter, { job });

  const page = await openPage(recruiter, `/inbox?job=${job.id}`);
  await page.getByText('A candidate already has this e-mail address.').waitFor();

  await page.getByRole('link', { name: 'Malik Thorne' }).click();
  expect(await page.getByRole('radio', { name: /^Malik Thorne/ }).isChecked()).toBe(true);
  await page.getByText('1 of 2').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('a');
  await page.getByRole('heading', { name: last.displayName }).waitFor();

  const { resolution } = await readIntake(recruiter, intake, 'resolution { candidate { id } }');
  expect(resolution.candidate.id).toBe(candidate.id);
});

test('a CV that was not added because of a match says so', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  const person = { name: 'Odile Ferrand', email: `${unique('odile')}@example.test` };
  await apply(recruiter, job, person);

  const page = await openPage(recruiter, `/jobs/${job.id}/add-cvs`);
  await page.getByLabel('Add to this job').check();
  await page.getByLabel('CV files').setInputFiles(file('again.txt', cvText(person)));
  await page.getByText('1 to review').waitFor();

  expect(await page.getByRole('row', { name: 'again.txt' }).innerText()).toContain(
    'a candidate already',
  );
});

test('a candidate’s CV can be downloaded, and replaced by a new version', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  const { candidate } = await apply(recruiter, job, {
    filename: 'Lebenslauf ä.txt',
    content: cvText(),
  });
  const page = await openPage(recruiter, `/candidates/${candidate.id}/documents`);
  const choose = async (name) => {
    await page.getByRole('button', { name: 'Actions for Lebenslauf ä.txt' }).click();
    await page.getByRole('menuitem', { name, exact: true }).click();
  };

  const [download] = await Promise.all([page.waitForEvent('download'), choose('Download')]);
  expect(download.url()).toContain('/downloads?token=');

  await choose('Add a new version…');
  await page.locator('input[type=file]').setInputFiles(file('newer.txt', cvText()));
  await page.getByRole('button', { name: 'Upload' }).click();
  await page.getByText('1, replaced').waitFor();
  await expectAccessible(page);
});
