import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { readCandidate } from '../kit/candidates.ts';
import { apply, resolveIntake, uploadCv } from '../kit/intake.ts';
import { notified } from '../kit/notifications.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';

let workspace, desk;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await oneApplication(workspace, {
    name: 'Noor Vasquez',
    skills: ['C++', 'Rust'],
    summary: 'Built signal processing for <b>weather</b> radar across four sites.',
  });
  await apply(desk.recruiter, desk.job, { name: 'Pavel Eriksen', skills: ['C#', 'Rust'] });
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function save(page, label = 'Save') {
  await button(page.getByRole('dialog'), label).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

test('a recruiter searches, narrows by a facet and saves the search', async () => {
  const page = await openPage(desk.recruiter, '/candidates', { allow: /400/ });
  const search = page.getByRole('searchbox', { name: 'Search candidates' });
  await search.fill('"signal processing');
  await page.getByText('A quotation mark is opened and never closed.').waitFor();

  await search.fill('"signal processing" OR c#');
  await page.locator('mark', { hasText: 'signal processing' }).waitFor();
  await page.getByText('<b>weather</b>').waitFor();
  await expectAccessible(page);

  await button(page, 'Skills').click();
  await page.getByRole('checkbox', { name: 'C++' }).click();
  await page.getByText('1 candidate', { exact: true }).waitFor();
  await page.keyboard.press('Escape');

  await button(page, 'Segments').click();
  await page.getByRole('menuitem', { name: 'Save this search' }).click();
  await page
    .getByRole('dialog', { name: 'Save this search' })
    .getByLabel('Name')
    .fill('Radar people');
  await save(page);
  await button(page, 'Radar people').waitFor();

  expect(await desk.recruiter.query('{ segments { name filter { skills } } }')).toContainEqual({
    name: 'Radar people',
    filter: { skills: ['C++'] },
  });

  await button(page, 'Radar people').click();
  await page.getByRole('menuitem', { name: 'Keep this list for a day' }).click();
  await page.getByText('1 candidate found on').waitFor();
  await page.getByText('Noor Vasquez').waitFor();
  await expectAccessible(page);
});

test('a recruiter edits a profile, mentions a colleague and reads the timeline', async () => {
  const { recruiter, candidate, application, department } = desk;
  const colleague = await workspace.person('recruiter', { department, name: 'Xiomara Bell' });
  await moveStage(recruiter, application, 'screening', { note: 'Strong CV' });
  const page = await openPage(recruiter, `/candidates/${candidate.id}`);

  await button(page, 'Edit contact details').click();
  await page.getByLabel('New link').fill('github.com/noor');
  await button(page, 'Add link').click();
  await button(page, 'Remove github.com/noor').waitFor();
  await save(page, 'Done');

  await button(page, 'Add a job').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Research Assistant');
  await save(page);

  await button(page, 'Edit skills').click();
  await button(page, 'Remove Rust').click();
  await save(page);

  await button(page, 'Edit tags').click();
  await page.getByRole('dialog').locator('input:not([type=hidden])').fill('Shortlist');
  await save(page);

  await button(page, 'Record consent').click();
  await save(page, 'Record');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Notes' }).click();
  await page.getByLabel('New note').pressSequentially('Worth a call, @xiom');
  await page.getByRole('option', { name: 'Xiomara Bell' }).waitFor();
  await page.getByRole('option').nth(1).waitFor({ state: 'hidden' });
  await page.keyboard.press('Enter');
  await button(page, 'Add note').click();
  await page.getByRole('article').getByText('@Xiomara Bell').waitFor();
  await expectAccessible(page);
  await notified(colleague, 'note_mention');

  await page.getByRole('link', { name: 'Timeline' }).click();
  await page.getByText('Gave consent for talent pools').waitFor();

  expect(await readCandidate(recruiter, candidate, 'tags skills { label } work { title }')).toEqual(
    {
      tags: ['Shortlist'],
      skills: [{ label: 'C++' }],
      work: [{ title: 'Software Engineer' }, { title: 'Research Assistant' }],
    },
  );
});

test('Done adds the contact details that are still typed, and stays open on one that is refused', async () => {
  const { candidate } = await apply(desk.recruiter, desk.job);
  const page = await openPage(desk.recruiter, `/candidates/${candidate.id}`);
  const address = `${unique('second')}@example.test`;

  await button(page, 'Edit contact details').click();
  await page.getByLabel('New e-mail address').fill('nowhere');
  await page.getByLabel('New link').fill('https://example.test/portfolio');
  await button(page, 'Done').click();
  await page.locator('[aria-label="New e-mail address"][aria-invalid=true]').waitFor();

  await page.getByLabel('New e-mail address').fill(address);
  await save(page, 'Done');

  const { emails, links } = await desk.recruiter.query(
    'query ($id: ID!) { candidate(id: $id) { emails { address } links { url } } }',
    { id: candidate.id },
  );
  expect(emails).toContainEqual({ address });
  expect(links).toContainEqual({ url: 'https://example.test/portfolio' });
});

test('a candidate is removed, with a word that it is no erasure, and restored', async () => {
  const { admin } = workspace;
  const { candidate } = await resolveIntake(admin, await uploadCv(admin));
  const page = await openPage(admin, `/candidates/${candidate.id}`);

  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Remove candidate' }).click();
  await page.getByText('This does not answer a request for erasure.').waitFor();
  await save(page, 'Remove');
  expect(await readCandidate(admin, candidate)).toBeNull();

  await page.goto(`/candidates?q=${candidate.referenceCode}&removed=yes`);
  await button(page, 'Restore').click();
  await page.getByText('Candidate restored').waitFor();
});
