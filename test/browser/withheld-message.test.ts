import { expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { issuedOffer, offerDesk } from '../kit/offers.ts';
import { createRole, giveRole } from '../kit/roles.ts';
import { sharedWorkspace } from '../kit/workspace.ts';

test('an offer’s mail shows no subject and cannot be resent without the right to see its pay', async () => {
  const workspace = await sharedWorkspace();
  const desk = await offerDesk(workspace);
  const { application } = await issuedOffer(desk);
  const permissions = [
    'job.read',
    'candidate.read',
    'application.read',
    'communication.read',
    'communication.send',
  ];
  const clerk = await workspace.person('executive');
  await giveRole(workspace.admin, clerk, (await createRole(workspace.admin, { permissions })).key);
  const path = `/applications/${application.id}/messages`;

  const own = await openPage(desk.recruiter, path);
  await own
    .getByRole('article')
    .getByText(/^Your offer/)
    .waitFor();
  await own.getByRole('button', { name: 'Resend' }).waitFor();

  const page = await openPage(clerk, path);
  const card = page.getByRole('article').filter({ hasText: 'you do not have access' });
  expect(await card.innerText()).not.toMatch(/Your offer|Resend/);
  await expectAccessible(page);
});
