import { expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { schedule } from '../kit/interviews.ts';
import { draftOffer, finalist, offerDesk } from '../kit/offers.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { pick, press } from './fixtures/controls.ts';

test.each([
  ['an interview', ({ interview }) => `/interviews/${interview.id}`, 'Round 1'],
  ['an offer', ({ application }) => `/applications/${application.id}/offer`, 'It needs approval'],
])(
  '%s is shared from its page, and can then be read but not passed on',
  async (_, pathOf, text) => {
    const workspace = await sharedWorkspace();
    const desk = await offerDesk(workspace);
    const { job, application } = await finalist(desk);
    const interview = await schedule(desk.recruiter, application, [
      await workspace.person('interviewer'),
    ]);
    await draftOffer(desk.recruiter, application);
    const name = unique('Guest');
    const guest = await workspace.person(null, { name });
    const path = pathOf({ application, interview });

    const page = await openPage(workspace.admin, path);
    await press(page, 'Share');
    await pick(page, 'Colleague', name);
    await page.getByLabel('Reason').fill('Second opinion');
    await expectAccessible(page);
    await press(page, 'Grant');
    await page.getByText('Access granted').waitFor();

    const theirs = await openPage(guest, path);
    await theirs.getByText(text).first().waitFor();
    expect(await theirs.getByRole('button', { name: 'Share' }).count()).toBe(0);

    // A count of the one application that they see would pass for the job's.
    await theirs.goto('/jobs');
    const row = theirs.getByRole('row', { name: job.referenceCode });
    await row.waitFor();
    expect(await row.getByRole('progressbar').count()).toBe(0);
  },
);
