import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { pdf } from '../../subgraphs/talent/parsing/fixtures/pdfs.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { postWebhook } from '../kit/channels.ts';
import { startDovecot } from '../kit/dovecot.ts';
import { hiringDesk } from '../kit/hiring-desk.ts';
import { apply, cvText } from '../kit/intake.ts';
import { openJob } from '../kit/jobs.ts';
import { postJob } from '../kit/publications.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

let workspace, dovecot;
beforeAll(async () => {
  [workspace, dovecot] = await Promise.all([sharedWorkspace(), startDovecot()]);
}, 600_000);
afterAll(() => dovecot.stop());

const choose = (page, name) => page.getByRole('menuitem', { name }).click();
const field = (page, name) => page.getByRole('dialog').getByLabel(name, { exact: true });

test('an administrator connects a webhook, and dismisses what it could not take', async () => {
  const label = unique('Board');
  const page = await openPage(workspace.admin, '/settings/channels');
  await press(page, 'Add a channel');
  await choose(page, 'Webhook');
  await field(page, 'Name').fill(label);
  await press(page, 'Add');

  const channel = {
    signingSecret: await field(page, 'Signing secret').inputValue(),
    webhookUrl: await field(page, 'Address').inputValue(),
  };
  await expectAccessible(page);
  await postWebhook(workspace.stranger(), channel, { type: 'application.submitted', data: {} });
  await postWebhook(workspace.stranger(), channel, { type: 'ping' });
  await page.reload();

  const letter = page
    .getByRole('table', { name: 'Dead letters' })
    .getByRole('row', { name: label });
  expect(await letter.textContent()).toContain('Send a file');
  await letter.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await letter.waitFor({ state: 'detached' });
});

test('an administrator adds a mailbox, and tests it', async () => {
  const { host, port, username } = dovecot.settingsFor('jobs');
  const label = unique('Mailbox');

  const page = await openPage(workspace.admin, '/settings/channels');
  await press(page, 'Add a channel');
  await choose(page, 'IMAP mailbox');
  await field(page, 'Encryption').click();
  await page.getByRole('option', { name: 'None' }).click();
  const values = {
    Name: label,
    'IMAP host': host,
    Port: `${port}`,
    'User name': username,
    Password: dovecot.password,
  };
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
  await expectAccessible(page);
  await press(page, 'Add');

  await press(page, `Actions for ${label}`);
  await choose(page, 'Test the connection');
  await page.getByRole('row', { name: label }).getByText('Working').waitFor();

  await press(page, `Actions for ${label}`);
  await choose(page, 'Switch off');
  await page.getByRole('row', { name: label }).getByText('Off', { exact: true }).waitFor();
  expect(await workspace.admin.query('{ intakeChannels { label isEnabled } }')).toContainEqual({
    label,
    isEnabled: false,
  });
});

test('a colleague refers someone, and the recruiter reads why', async () => {
  const { department, recruiter } = await hiringDesk(workspace);
  const title = unique('Harbour pilot');
  const job = await openJob(recruiter, department, { title });
  await postJob(recruiter, job);

  const page = await openPage(
    await workspace.person('interviewer', { department, name: 'Ivo Berg' }),
    '/referrals',
  );
  await press(page, 'Refer someone');
  await field(page, 'Name').fill('Noor Haddad');
  await field(page, 'Job').fill(title);
  await page.getByRole('option', { name: title }).click();
  await field(page, 'E-mail address').fill(`${unique('noor')}@example.test`);
  await field(page, 'Why would they fit?').fill('We sailed together.');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'cv.txt', mimeType: 'text/plain', buffer: Buffer.from(cvText()) });
  await page.getByRole('checkbox').check();
  await expectAccessible(page);
  await press(page, 'Refer');
  await page.getByRole('row', { name: 'Noor Haddad' }).getByText('Received').waitFor();

  const [{ id }] = await workspace.sql('select id from talent.intake where job_id = $1', [job.id]);
  const review = await openPage(recruiter, `/inbox/${id}`);
  expect(await review.getByRole('region', { name: 'Cover note' }).textContent()).toMatch(
    /Referred by Ivo Berg.*We sailed together/,
  );
  await expectAccessible(review);
});

test('a PDF’s first page is shown as a picture', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  const content = await pdf((sheet) => sheet.text(cvText()));
  const { candidate } = await apply(recruiter, job, { filename: 'cv.pdf', content });

  const page = await openPage(recruiter, `/candidates/${candidate.id}/documents`);
  await press(page, 'Actions for cv.pdf');
  await choose(page, 'Show the first page');

  const picture = page.getByRole('img', { name: 'The first page of cv.pdf' });
  expect(await picture.evaluate((image) => image.naturalHeight)).toBe(1600);
  await expectAccessible(page);
});
