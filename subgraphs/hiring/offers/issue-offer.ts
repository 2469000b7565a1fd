import { z } from 'zod';
import { audit, command, refuse, userIdOf, validate } from '../../kit/index.ts';
import type { OfferExtendExpiryInput, OfferIssueInput } from '../generated.ts';
import { sendOffer } from './candidate/mail.ts';
import { deadline, startBeforeDeadline } from './dates.ts';
import { Offer, offers, offerVersions } from './entities.ts';
import { offerLetters } from './letters/entities.ts';
import {
  BEFORE_ISSUE,
  isOverdue,
  moveOffer,
  refuseInStatus,
  refuseUnlessHiring,
  refuseUnlessNext,
  requirePay,
  WITH_CANDIDATE,
} from './lifecycle.ts';
import { lockJob, moveApplication, refuseUnlessOpening } from './openings.ts';

export const issueOffer = command(async (ctx, input: OfferIssueInput) => {
  const { id: offerId, jobId } = await offers.require(ctx, input.offerId, 'offerId');
  await requirePay(ctx, offerId);
  await lockJob(ctx, jobId);
  const offer = await offers.lock(ctx, offerId, 'offerId', input.expectedVersion);

  refuseUnlessNext(offer, 'ISSUED');
  await refuseUnlessHiring(ctx, offer.applicationId);
  if (isOverdue(offer)) refuse('offer_expired', 'The deadline has passed. Extend it first.');

  const letter = offer.letterId && (await offerLetters.load(ctx, offer.letterId));
  if (!letter) refuse('letter_required', 'Make the letter, and read it, first.');
  await refuseUnlessOpening(ctx, jobId);
  if (!input.confirmIssue) {
    refuse('confirmation_required', 'Confirm that this offer should be sent.', 'confirmIssue');
  }

  await moveOffer(ctx, offer, {
    status: 'ISSUED',
    issuedAt: new Date(),
    issuedById: userIdOf(ctx),
    respondedAt: null,
    responseNote: null,
  });
  await moveApplication(ctx, offer, 'ISSUED');

  const facts = { offerVersionId: offer.currentVersionId, letterSha256: letter.sha256 };
  await audit(ctx, { action: 'offer.issued', type: offers.type, row: offer, facts });
  return { offerId, asyncJobId: await sendOffer(ctx, offer) };
});

export const extendExpiry = command(async (ctx, input: OfferExtendExpiryInput) => {
  const offer = await offers.lock(ctx, input.offerId, 'offerId', input.expectedVersion);
  await requirePay(ctx, offer.id);
  const isOut = WITH_CANDIDATE.includes(offer.status);
  if (!isOut && !BEFORE_ISSUE.includes(offer.status)) refuseInStatus(offer);
  // Its opening may have been offered to someone else since.
  if (isOut && isOverdue(offer)) refuseInStatus({ ...offer, status: 'EXPIRED' });

  const later = deadline.refine(
    (at) => at > offer.expiryAt,
    'Choose a time after the present deadline.',
  );
  const terms = await offerVersions.require(ctx, offer.currentVersionId, 'offerId');
  const { expiryAt } = validate(
    z.object({ expiryAt: later }),
    input,
    await startBeforeDeadline(ctx, { ...terms, expiryAt: input.expiryAt }, 'expiryAt'),
  );

  // A letter that has not gone yet would state the old deadline.
  await ctx.db.update(Offer, { id: offer.id }, { expiryAt, letterId: isOut ? undefined : null });
  const asyncJobId = isOut ? await sendOffer(ctx, { ...offer, expiryAt }) : null;
  return { offerId: offer.id, asyncJobId };
});
