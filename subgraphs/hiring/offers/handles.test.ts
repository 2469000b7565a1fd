import { expect, test } from '@jest/globals';
import { jobEnd } from '../../../test/kit/async-jobs.ts';
import { sentences } from '../../../test/kit/audit.ts';
import { notificationsOf } from '../../../test/kit/notifications.ts';
import { draftOffer, finalist, issuedOffer, offerDesk } from '../../../test/kit/offers.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

test('submitting and answering an offer give the job that tells colleagues', async () => {
  const workspace = await sharedWorkspace();
  const desk = await offerDesk(workspace);
  const { recruiter, approver } = desk;

  const { id: offerId } = await draftOffer(recruiter, (await finalist(desk)).application);
  const submitted = await recruiter.mutate('offerSubmit', { offerId }, 'asyncJob { id }');
  expect((await jobEnd(recruiter, submitted.asyncJob)).status).toBe('SUCCEEDED');
  expect(await notificationsOf(approver, 'offer_awaits_approval')).toHaveLength(1);

  const { offer, token } = await issuedOffer(desk);
  const asked = { token, response: 'NEGOTIATING' };
  const { asyncJobId } = await workspace
    .stranger()
    .mutate('publicOfferRespond', asked, 'asyncJobId');
  await jobEnd(workspace.admin, { id: asyncJobId });
  expect(await notificationsOf(recruiter, 'offer_negotiating')).toHaveLength(1);

  const declined = { offerId: offer.id, response: 'DECLINED' };
  const { asyncJob } = await workspace.admin.mutate(
    'offerRecordResponse',
    declined,
    'asyncJob { id }',
  );
  await jobEnd(workspace.admin, asyncJob);
  expect(await notificationsOf(recruiter, 'offer_declined')).toHaveLength(1);
});

test('the audit log says that an answer came through the candidate’s link', async () => {
  const workspace = await sharedWorkspace();
  const { token, candidate } = await issuedOffer(await offerDesk(workspace));
  await workspace.stranger().mutate('publicOfferRespond', { token, response: 'ACCEPTED' });

  expect(await sentences(workspace.admin, { candidateId: candidate.id })).toContainEqual(
    expect.stringMatching(/^The candidate, through their link, accepted the offer/),
  );
});
