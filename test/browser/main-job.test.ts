// One story in a new workspace: each test goes on from where the one before it stopped.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { startServer } from '../kit/server.ts';
import { enter } from '../kit/workspace.ts';
import { cvFolder, middling, strong, unreachable, weak } from './fixtures/cv-folder.ts';
import { JOB_DESCRIPTION } from './fixtures/job-description.ts';

let server, workspace, recruiter, interviewer, jobPath, applicationPath;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.stop());

const link = (within, name) => within.getByRole('link', { name });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const pathOf = (page) => new URL(page.url()).pathname;

test('a new administrator is led to a first job, drafted from a pasted description', async () => {
  const setupLink = server.output.match(/http\S+#token=\S+/)[0];
  const page = await openPage(server, setupLink, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  await page.getByLabel('Company name').fill('Larkspur Freight');
  await page.getByLabel('Your name').fill('Maya Lindqvist');
  await page.getByLabel('Your e-mail address').fill('maya@larkspur.test');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create workspace' }).click();
  await page.getByRole('link', { name: 'Create your first job' }).click();

  await page.evaluate((text) => navigator.clipboard.writeText(text), JOB_DESCRIPTION);
  await page.getByLabel('Description').press('ControlOrMeta+v');
  await page.getByRole('group', { name: 'Docker' }).getByRole('button', { name: 'Remove' }).click();
  expect(await page.getByLabel('Title').inputValue()).toBe('Senior Backend Engineer');

  await page.getByRole('group', { name: '5+ years' }).getByLabel('At least').fill('4');
  await page.getByRole('button', { name: 'Add requirement' }).click();
  await page.keyboard.type('Route planning');
  await page.getByRole('group', { name: 'Route planning' }).getByRole('slider').press('End');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open job' }).click();

  await page.getByRole('link', { name: 'Details' }).click();
  const table = page.getByRole('table', { name: 'Requirements' });
  await table.waitFor();
  const rows = await table.locator('tbody tr').allInnerTexts();
  const weightOf = (row) => Number(row.match(/(\d+)%/)[1]);

  expect(rows.join()).toContain('PostgreSQL');
  expect(rows.join()).toContain('4+ years');
  expect(rows.join()).not.toContain('Docker');
  expect(rows.toSorted((a, b) => weightOf(b) - weightOf(a))[0]).toContain('Route planning');
  expect(await page.locator('h1 + *').innerText()).toBe('Open');

  jobPath = pathOf(page).replace('/details', '');
  const cookies = await page.context().cookies();
  const founderCookies = Object.fromEntries(cookies.map(({ name, value }) => [name, value]));
  workspace = await enter({ ...server, founderCookies });
  recruiter = await workspace.person('recruiter', { name: 'Rafael Moreno' });
  interviewer = await workspace.person('interviewer', { name: 'Ines Duarte' });
});

test('a recruiter adds a folder of CVs to the job, and only the doubtful ones wait', async () => {
  const page = await openPage(recruiter, jobPath, { allow: /400 .*\/uploads/ });
  await link(page, 'Add the first CVs').click();
  await page.getByLabel('Add to this job').check();
  await page.getByLabel('Folder of CVs').setInputFiles(await cvFolder(server.dataFolder));

  await page.getByRole('heading', { name: 'Read 5 CVs' }).waitFor({ timeout: 90_000 });
  await page.getByText('3 added · 2 to review').waitFor();
  expect(await page.getByRole('alert').innerText()).toContain('empty.txt: The file is empty.');
  expect(await page.getByRole('row', { name: 'cut-off.pdf' }).innerText()).toContain(
    'cut off or damaged',
  );
  await expectAccessible(page);
});

test('they correct one CV beside its text and add it, and set aside the unreadable one', async () => {
  const page = await openPage(recruiter, '/');
  await link(page, unreachable.name).click();
  await page.getByText(/^[12] of 2$/).waitFor();
  await page.getByLabel('Employer of job 1').focus();
  expect(await page.locator('mark[data-active]').innerText()).toBe(unreachable.jobs[0].employer);
  await expectAccessible(page);

  await page.getByLabel('E-mail 1').fill('no address');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.getByText('Enter an address such as').waitFor();
  await page.getByLabel('E-mail 1').fill(unreachable.email);
  await page.getByLabel('E-mail 1').blur();
  await page.keyboard.press('a');

  await page.getByText('The file is cut off or damaged').waitFor();
  await page.keyboard.press('x');
  await page.getByRole('dialog').getByRole('combobox', { name: 'Reason' }).click();
  await page.getByRole('option', { name: 'Cannot be read' }).click();
  await button(page, 'Set aside').click();
  await page.getByText('Nothing is waiting here').waitFor();

  await link(page, 'Candidates').click();
  await page.getByLabel('Search candidates').fill(unreachable.email);
  await link(page, strong.name).waitFor({ state: 'hidden' });
  await link(page, unreachable.name).click();
  await link(page, unreachable.email).waitFor();
  await page.getByText(unreachable.education.degree).waitFor();

  const views = `select from compliance.audit_event where action = 'candidate.viewed'`;
  expect(await workspace.sql(views)).toHaveLength(1);
});

test('the best score leads the list, adds up, and points at its evidence', async () => {
  const page = await openPage(recruiter, jobPath);
  const rows = page.getByRole('row', { name: / match/ });
  await rows.nth(3).waitFor();
  expect(await rows.first().innerText()).toContain(strong.name);
  expect(await rows.last().innerText()).toContain(weak.name);

  await link(page, strong.name).click();
  const criteria = page.getByRole('list', { name: 'Where the points came from' });
  await criteria.getByRole('button', { name: /^PostgreSQL/ }).click();
  expect(await page.locator('mark[data-active]').first().innerText()).toContain('PostgreSQL');
  expect(await page.getByRole('region', { name: 'CV' }).locator('b').allInnerTexts()).toEqual([
    strong.name,
    'Summary',
    'Experience',
    'Education',
    'Skills',
  ]);

  const hundredths = (text) =>
    Number(
      text
        .match(/(\d+)\.(\d\d) of/)
        .slice(1)
        .join(''),
    );
  const points = (await criteria.getByRole('listitem').allInnerTexts()).map(hundredths);
  const overall = await page.getByText(/^[\d.]+ of 100$/).innerText();
  expect(points.reduce((sum, one) => sum + one)).toBe(hundredths(overall));

  await page.getByText('What it was worked out from').click();
  await page.getByText('Version 1 of the job').waitFor();
  applicationPath = pathOf(page);
});

test('they drag one card onward, reject another with a reason, and ask for an interview', async () => {
  const page = await openPage(recruiter, `${jobPath}/board`);
  const column = (name) => page.getByRole('region', { name, exact: true });

  await link(page, strong.name).hover();
  await page.mouse.down();
  const { x, y } = await column('Interview').boundingBox();
  await page.mouse.move(x + 80, y + 100, { steps: 6 });
  await page.getByText(`${strong.name} is over Interview.`).waitFor({ state: 'attached' });
  await page.mouse.up();
  await button(column('Interview'), `Move ${strong.name}`).waitFor();

  await button(page, `Actions for ${weak.name}`).click();
  await page.getByRole('menuitem', { name: 'Reject' }).click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'Reason' }).click();
  await page.getByRole('option', { name: 'Lacks required skills' }).click();
  await button(page.getByRole('dialog'), 'Reject').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await link(page, weak.name).waitFor({ state: 'detached' });
  expect(await column('Applied').getByRole('link').count()).toBe(2);

  await link(page, strong.name).click();
  await button(page, 'Assign').click();
  await page.getByRole('combobox', { name: 'Colleague' }).click();
  await page.getByRole('option', { name: interviewer.displayName }).click();
  await button(page.getByRole('dialog'), 'Assign').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  await link(page, 'Home').click();
  const job = page.getByRole('table', { name: 'Jobs' }).locator('tbody tr');
  expect(await job.innerText()).toMatch(/Open\s+3\s/);
});

test('the interviewer sees that candidate alone, with locks on what is withheld', async () => {
  const page = await openPage(interviewer, '/candidates');
  await link(page, strong.name).waitFor();
  expect(await page.locator('tbody tr').count()).toBe(1);

  await page.goto(applicationPath);
  await page.getByRole('region', { name: 'CV' }).waitFor();
  for (const name of ['Score', 'Contact']) {
    const section = page.locator('section', {
      has: page.getByRole('heading', { name, exact: true }),
    });
    await section.getByText('Restricted').waitFor();
  }

  expect(await page.locator('a[href^="mailto:"]').count()).toBe(0);
  expect(await page.locator('mark').count()).toBe(0);
  expect(await page.getByRole('button', { name: /Reject|Move to|Edit/ }).count()).toBe(0);

  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
});

test('compliance finds every step in the audit log, and no candidate’s name', async () => {
  const page = await openPage(await workspace.person('compliance'), '/');
  await link(page.getByRole('main'), 'Audit log').click();
  const log = page.getByRole('table', { name: 'Audit log' });
  await log.waitFor();

  const more = button(page, 'Load more');
  while (await more.isVisible()) {
    const shown = await log.locator('tr').count();
    await more.click();
    await log.locator('tr').nth(shown).waitFor();
  }

  const text = await log.innerText();
  const steps = [
    /set up the workspace for Larkspur Freight/,
    /Maya Lindqvist opened JOB-/,
    /Rafael Moreno brought in/,
    /added CAN-\d+ to JOB-\d+ as APP-\d+ on behalf of Rafael Moreno/,
    /Rafael Moreno added CAN-\d+ to JOB-/,
    /Rafael Moreno set an arrival aside/,
    /scored APP-/,
    /Rafael Moreno read the explanation of the score/,
    /Rafael Moreno moved APP-\d+ from Applied to Interview/,
    /Rafael Moreno rejected APP-/,
    /Rafael Moreno assigned Ines Duarte/,
    /Ines Duarte read the CV of APP-/,
  ];
  for (const step of steps) expect(text).toMatch(step);
  for (const { name } of [strong, middling, weak, unreachable]) expect(text).not.toContain(name);
});
