import { z } from 'zod';
import {
  command,
  type Context,
  optionalText,
  queueNotice,
  refuse,
  sql,
  validate,
} from '../../kit/index.ts';
import type { OfferRecordResponseInput, OfferResponse } from '../generated.ts';
import { type OfferRow, offers } from './entities.ts';
import { isOverdue, moveOffer, refuseUnlessNext } from './lifecycle.ts';
import { closeIfFilled, lockJob, moveApplication } from './openings.ts';

const NOTICES = {
  ACCEPTED: 'offer_accepted',
  DECLINED: 'offer_declined',
  NEGOTIATING: 'offer_negotiating',
  EXPIRED: 'offer_expired',
} as const;

export const recordResponse = command(async (ctx, input: OfferRecordResponseInput) => {
  const { id: offerId, jobId } = await offers.require(ctx, input.offerId, 'offerId');
  await lockJob(ctx, jobId);

  const offer = await offers.lock(ctx, offerId, 'offerId', input.expectedVersion);
  return { offerId, asyncJobId: await answerOffer(ctx, offer, input) };
});

/** The caller holds the locks on the job and on the offer. Gives the job that tells the team. */
export async function answerOffer(
  ctx: Context,
  offer: OfferRow,
  answer: { response: OfferResponse; note?: string | null },
): Promise<string | undefined> {
  const { response: status } = answer;
  refuseUnlessNext(offer, status);
  if (isOverdue(offer)) refuse('offer_expired', 'The deadline for this offer has passed.');
  const { note = null } = validate(z.object({ note: optionalText() }), answer);

  await moveOffer(ctx, offer, { status, respondedAt: new Date(), responseNote: note });

  if (status === 'ACCEPTED') {
    await moveApplication(ctx, offer, status);
    await closeIfFilled(ctx, offer.jobId);
  }
  return tellTeam(ctx, offer, status);
}

export async function tellTeam(
  ctx: Context,
  { id: subjectId, applicationId, jobId, createdById, issuedById }: OfferRow,
  status: keyof typeof NOTICES,
): Promise<string | undefined> {
  const team = await ctx.db.query<{ userId: string }>(sql`
    select user_id from hiring.shared_assignment
    where subject_id in (${jobId}, ${applicationId}) and role_key in ('primary_recruiter', 'hiring_manager')`);

  const userIds = new Set([
    createdById,
    issuedById ?? createdById,
    ...team.map((one) => one.userId),
  ]);
  return queueNotice(ctx, {
    kind: NOTICES[status],
    userIds: [...userIds],
    applicationId,
    subjectId,
  });
}
