import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { readCandidate, writeNote } from '../kit/candidates.ts';
import { notified } from '../kit/notifications.ts';
import { ownWorkspace } from '../kit/workspace.ts';

const NOTE = 'Can start in March.';

let workspace;
beforeAll(async () => {
  workspace = await ownWorkspace();
});
afterAll(() => workspace?.stop());

test('the app outlasts a crash, and a note whose answer was lost is kept and saved once', async () => {
  const { recruiter, candidate } = await oneApplication(workspace);
  const page = await openPage(recruiter, `/candidates/${candidate.id}/notes`, {
    allow: /net::ERR_/,
  });
  const editor = page.getByLabel('New note');
  const save = page.getByRole('button', { name: 'Add note' });
  const notice = page.getByText('Reconnecting…');
  await editor.fill(NOTE);

  // The server takes the note, and dies before its answer arrives.
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData().includes(NOTE)) return route.continue();

    await route.fetch();
    await workspace.stop('SIGKILL');
    await route.abort();
  });
  await save.click();
  await notice.waitFor();
  await page.unroute('**/graphql');
  expect(await editor.inputValue()).toBe(NOTE);
  await expectAccessible(page);

  // A query that is made meanwhile is answered afterwards.
  await editor.fill(`${NOTE} @ada`);
  await workspace.start();
  await page.getByRole('option', { name: 'Ada Admin' }).waitFor();
  await notice.waitFor({ state: 'hidden' });

  await editor.fill(NOTE);
  await save.click();
  await page.getByRole('article').getByText(NOTE).waitFor();
  expect((await readCandidate(recruiter, candidate, 'notes { body }')).notes).toEqual([
    { body: NOTE },
  ]);

  // Only a subscription brings this.
  await writeNote(workspace.admin, candidate, { mentionedUserIds: [recruiter.id] });
  await notified(recruiter, 'note_mention');
  const { unreadCount } = await recruiter.query('{ notificationSummary { unreadCount } }');
  await page.getByText(`${unreadCount} unread`).waitFor();
});

const openJobs = (page) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Jobs' }).click();
const jobsShown = (page) => page.getByRole('heading', { name: 'Jobs', exact: true }).waitFor();

test('a screen that is first opened during an outage comes afterwards, with no reload', async () => {
  const page = await openPage(workspace.admin, '/settings/profile', { allow: /net::ERR_/ });
  await page.getByLabel('Name').waitFor();
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  await page.route('**', (route) => route.abort());
  await page.getByRole('button', { name: 'Send me a test' }).click();
  await page.getByText('Reconnecting…').waitFor();
  await openJobs(page);

  await page.unroute('**');
  await jobsShown(page);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});

test('so does one whose own script is the first thing to fail, after a reload', async () => {
  const page = await openPage(workspace.admin, '/settings/profile', { allow: /net::ERR_/ });
  await page.getByLabel('Name').waitFor();

  await page.route('**', (route) => route.abort());
  await openJobs(page);
  await page.getByText('Reconnecting…').waitFor();
  expect(await page.getByRole('button', { name: 'Reload' }).count()).toBe(0);

  await page.unroute('**');
  await jobsShown(page);
});
