// An approver's words are not given to `because`: they are often about pay, and the audit log's
// readers may not see that.
import { z } from 'zod';
import {
  ApiError,
  command,
  type Context,
  optionalText,
  refuse,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import { approvals, approvalSteps } from '../approvals/entities.ts';
import { standingApprovalOf } from '../approvals/queries.ts';
import {
  decideStep,
  refuseOutOfTurn,
  startApproval,
  withdrawApprovals,
} from '../approvals/run-chain.ts';
import type { OfferApproveInput, OfferRejectInput, OfferSubmitInput } from '../generated.ts';
import { offers, OfferVersion, offerVersions } from './entities.ts';
import { lockOffer, moveOffer, refuseUnlessHiring, refuseUnlessNext } from './lifecycle.ts';

export const submitOffer = command(async (ctx, input: OfferSubmitInput) => {
  const offer = await offers.lock(ctx, input.offerId, 'offerId', input.expectedVersion);
  const { id: offerId, jobId, applicationId, currentVersionId: subjectId } = offer;
  const version = await offerVersions.require(ctx, subjectId, 'offerId');
  refuseUnlessNext(offer, 'PENDING_APPROVAL');
  await refuseUnlessHiring(ctx, applicationId);

  if ((await standingApprovalOf(ctx, subjectId))?.state === 'REJECTED') {
    refuse('version_rejected', 'These terms were not approved. Revise them first.');
  }

  // Keyed, since a plain hash of a few round numbers could be guessed.
  const contentHash = ctx.keys.sign('offer terms', JSON.stringify(version));
  const authorId = version.createdById;
  // A small change by someone else does not make the terms theirs alone.
  const coAuthorIds = (await ctx.db.find(OfferVersion, { offerId })).map((one) => one.createdById);

  await withdrawApprovals(ctx, sql`subject_id = ${subjectId}`);
  const { asyncJobId } = await startApproval(
    ctx,
    { kind: 'OFFER', subjectId, jobId, applicationId, contentHash, authorId, coAuthorIds },
    input.standInId,
  );
  await moveOffer(ctx, offer, { status: 'PENDING_APPROVAL' });
  return { offerId, asyncJobId };
});

export const approveOffer = command(async (ctx, input: OfferApproveInput) => {
  const { offer, approval, step } = await takeTurn(ctx, input.stepId);
  const { comment } = validate(z.object({ comment: optionalText() }), input);

  const state = await decideStep(ctx, approval, step, { state: 'APPROVED', comment });
  if (state === 'APPROVED') await moveOffer(ctx, offer, { status: 'APPROVED' });
  return { offerId: offer.id };
});

export const rejectOffer = command(async (ctx, input: OfferRejectInput) => {
  const { offer, approval, step } = await takeTurn(ctx, input.stepId);
  const { reason } = validate(z.object({ reason: z.string().trim().min(1).max(2000) }), input);

  await decideStep(ctx, approval, step, { state: 'REJECTED', comment: reason });
  await moveOffer(ctx, offer, { status: 'DRAFT' });
  return { offerId: offer.id };
});

async function takeTurn(ctx: Context, stepId: string) {
  const { approvalId } = await approvalSteps.require(ctx, stepId, 'stepId');
  const approval = await approvals.require(ctx, approvalId, 'stepId');
  const version = await offerVersions.load(ctx, approval.subjectId);
  if (!version) refuse('not_found', 'No such approval step was found.', 'stepId');

  if ([approval.authorId, approval.requestedById].includes(userIdOf(ctx))) {
    throw new ApiError(
      'permission_error',
      'self_approval_blocked',
      'Nobody decides on their own offer.',
    );
  }

  // Read again under the offer's lock: it may have been revised or decided meanwhile.
  const offer = await lockOffer(ctx, version.offerId);
  const step = await approvalSteps.require(ctx, stepId, 'stepId');
  refuseOutOfTurn(ctx, step);
  return { offer, approval, step };
}
