import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, oneApplication, readApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { apply } from '../kit/intake.ts';
import { eventually, sharedWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

/** Ingrid fits the job, and Tomas does not. */
async function twoApplicants() {
  const first = await oneApplication(workspace, { name: 'Ingrid Halvorsen' });
  const second = await apply(first.recruiter, first.job, {
    name: 'Tomas Okafor',
    title: 'Baker',
    skills: ['Sourdough', 'Pastry'],
  });
  return { ...first, ingrid: first.application, tomas: second.application };
}

const reaches = (application, key) =>
  eventually(async () => {
    const { stage, status } = await readApplication(workspace.admin, application);
    return [stage.key, status.key].includes(key);
  }, 30);

test('a recruiter works down the ranked list by keyboard, and moves several at once', async () => {
  const { recruiter, job, ingrid, tomas } = await twoApplicants();
  const page = await openPage(recruiter, `/jobs/${job.id}/applicants?status=all`);
  await page.getByRole('checkbox', { name: 'Select all' }).click();
  await page.getByRole('button', { name: 'Move to' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Move to' }).click();
  await page.getByRole('menuitem', { name: 'Screening' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Move' }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  await page.getByRole('link', { name: 'Ingrid Halvorsen' }).click();
  await page.getByText('1 of 2').waitFor();
  await page.getByRole('list', { name: 'Skills' }).waitFor();
  await page.keyboard.press('a');
  await page.getByRole('button', { name: 'Move to Interview' }).waitFor();
  await expectAccessible(page);

  await page.keyboard.press('j');
  await page.getByRole('heading', { name: 'Tomas Okafor', level: 1 }).waitFor();
  await page.keyboard.press('r');
  await page.getByRole('option', { name: 'Lacks required skills' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Reject' }).click();
  await page.getByRole('link', { name: 'Timeline' }).click();
  await page.getByText('Moved to Screening').waitFor();

  await page.getByRole('link', { name: job.title }).click();
  await page.getByRole('row', { name: /Tomas Okafor.*Rejected/ }).waitFor();

  expect([await reaches(ingrid, 'assessment'), await reaches(tomas, 'rejected')]).toEqual([
    true,
    true,
  ]);
});

test('a card is moved by keyboard, and returns if a move is refused', async () => {
  const { recruiter, job, tomas } = await twoApplicants();
  const page = await openPage(recruiter, `/jobs/${job.id}/board`);
  const column = (name) => page.getByRole('region', { name, exact: true });
  await column('Applied').getByText('Recruiter: Rita Recruiter').nth(1).waitFor();

  async function drag(name, stage) {
    await page.getByRole('link', { name }).hover();
    await page.mouse.down();
    const { x, y } = await column(stage).boundingBox();
    await page.mouse.move(x + 80, y + 100, { steps: 6 });
    await page.getByText(`${name} is over ${stage}.`).waitFor({ state: 'attached' });
    await page.mouse.up();
  }

  await page.getByRole('button', { name: 'Move Tomas' }).focus();
  await page.keyboard.press('Space');
  await page.getByText('Tomas Okafor is over Applied.').waitFor({ state: 'attached' });
  await page.keyboard.press('ArrowRight');
  await page.getByText('Tomas Okafor is over Screening.').waitFor({ state: 'attached' });
  await page.keyboard.press('Space');
  await column('Screening').locator('[aria-label^="Move Tomas"]:focus').waitFor();
  await expectAccessible(page);

  await moveStage(recruiter, tomas, 'applied');
  await drag('Tomas Okafor', 'Assessment');
  await page.getByText('has changed since you opened it').waitFor();
  await column('Applied').getByRole('link', { name: 'Tomas Okafor' }).waitFor();
  expect(await column('Assessment').getByRole('link').count()).toBe(0);
});

test('a card from a later page stays moved while that page is read again', async () => {
  const { recruiter, job } = await oneApplication(workspace);
  await Promise.all(Array.from({ length: 13 }, () => apply(recruiter, job)));
  const page = await openPage(recruiter, `/jobs/${job.id}/board`);
  const cardsIn = (name) => page.getByRole('region', { name, exact: true }).getByRole('article');

  await page.getByRole('button', { name: 'Load more' }).click();
  await cardsIn('Applied').nth(13).waitFor();

  // The later page never comes again.
  await page.route('**/graphql', (route) =>
    route.request().postData().includes('MoreCards') ? undefined : route.continue(),
  );
  await cardsIn('Applied').last().hover();
  await cardsIn('Applied').last().getByRole('button', { name: 'Actions for' }).click();
  await page.getByRole('menuitem', { name: 'Screening' }).click();
  await cardsIn('Screening').getByRole('button', { name: 'Actions for' }).waitFor();

  expect(await cardsIn('Applied').count()).toBe(13);
});

test('a candidate is found despite a typo and corrected', async () => {
  const { recruiter } = await oneApplication(workspace, { name: 'Ingrid Halvorsen' });
  const page = await openPage(recruiter, '/candidates?q=halvrosen');
  await page.getByRole('link', { name: 'Ingrid Halvorsen' }).waitFor();
  await page.getByRole('link', { name: 'Ingrid Halvorsen' }).click();
  await page.getByRole('button', { name: 'Edit candidate' }).click();
  await page.getByLabel('Notice, in days').fill('30');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await page.getByText('30 days').innerText()).toBe('30 days');
  await expectAccessible(page);
});

test('removing an occupied stage asks where its applications go', async () => {
  const { recruiter, job, application } = await oneApplication(workspace);
  await moveStage(recruiter, application, 'assessment');
  const page = await openPage(workspace.admin, `/jobs/${job.id}/stages`);
  await page.getByRole('button', { name: 'Remove Assessment' }).click();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Save pipeline' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await page.getByText('This job has a pipeline of its own.').waitFor();
  expect(await reaches(application, 'screening')).toBe(true);

  await page.goto('/settings/stages');
  await press(page, 'Delete Assessment');
  await press(page, 'Delete');
  await page
    .getByText('Applications have been in Assessment, so it can only be retired.')
    .waitFor();
});
