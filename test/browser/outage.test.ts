import { afterAll, expect, test } from '@jest/globals';
import { oneApplication } from '../kit/applications.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { readCandidate, writeNote } from '../kit/candidates.ts';
import { notified } from '../kit/notifications.ts';
import { ownWorkspace } from '../kit/workspace.ts';

const NOTE = 'Can start in March.';

let workspace;
afterAll(() => workspace?.stop());

test('the app outlasts a crash, and a note whose answer was lost is kept and saved once', async () => {
  workspace = await ownWorkspace();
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
