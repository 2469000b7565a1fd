import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  command,
  type Context,
  line,
  LIMITS,
  refuse,
  sharedApplications,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import { withdrawApprovals } from '../approvals/run-chain.ts';
import type { OfferCreateInput, OfferReviseInput } from '../generated.ts';
import { Job } from '../jobs/entities.ts';
import { checkBand } from './band.ts';
import { Offer, type OfferRow, offers, OfferVersion } from './entities.ts';
import { moveOffer, refuseUnlessHiring, refuseUnlessNext, requirePay } from './lifecycle.ts';
import { holdApplication, refuseIfPastOfferStage } from './openings.ts';
import { versionCountOf } from './queries.ts';
import { openExchange } from './rates/exchange-rates.ts';
import { problemsWithTerms, sumsOf, type Terms, termsFields } from './terms.ts';

const firstFields = z.object({ terms: termsFields });
const revisionFields = firstFields.extend({ changeReason: line(500) });

export const createOffer = command(async (ctx, input: OfferCreateInput) => {
  const application = await sharedApplications.require(ctx, input.applicationId, 'applicationId');
  await refuseUnlessHiring(ctx, application.id);
  await refuseIfPastOfferStage(ctx, application.id);
  const { terms } = validate(firstFields, input, ...(await problemsWithTerms(ctx, input.terms)));

  const offer = await ctx.db.insert(Offer, {
    applicationId: application.id,
    jobId: application.jobId,
    currentVersionId: randomUUID(),
    expiryAt: terms.expiryAt,
    createdById: userIdOf(ctx),
  });
  await requirePay(ctx, offer.id);

  await addVersion(ctx, offer, terms, { id: offer.currentVersionId, versionNo: 1 });
  await holdApplication(ctx, offer);
  return { offerId: offer.id };
});

export const reviseOffer = command(async (ctx, input: OfferReviseInput) => {
  const offer = await offers.lock(ctx, input.offerId, 'offerId', input.expectedVersion);
  await requirePay(ctx, offer.id);
  refuseUnlessNext(offer, 'DRAFT');
  await refuseUnlessHiring(ctx, offer.applicationId);

  const versionNo = (await versionCountOf(ctx, offer.id)) + 1;
  if (versionNo > LIMITS.offerVersions) {
    refuse(
      'too_many_versions',
      `An offer has at most ${LIMITS.offerVersions} versions. Withdraw it and draft another.`,
    );
  }
  const problems = await problemsWithTerms(ctx, input.terms);
  const { terms, changeReason } = validate(revisionFields, input, ...problems);

  const id = randomUUID();
  await addVersion(ctx, offer, terms, { id, versionNo, changeReason });
  await withdrawApprovals(ctx, sql`subject_id = ${offer.currentVersionId}`);
  await moveOffer(ctx, offer, {
    status: 'DRAFT',
    currentVersionId: id,
    expiryAt: terms.expiryAt,
    letterId: null,
    issuedAt: null,
    issuedById: null,
  });
  await holdApplication(ctx, offer);
  return { offerId: offer.id };
});

async function addVersion(
  ctx: Context,
  offer: OfferRow,
  terms: Terms,
  identity: { id: string; versionNo: number; changeReason?: string },
): Promise<void> {
  const { baseSalary: _, reportingCurrencyCode: __, ...plain } = terms;
  const exchange = openExchange(ctx);
  const sums = await sumsOf(exchange, terms);
  const bandJustification = await checkBand(ctx, exchange, offer.applicationId, terms);
  const [job] = await ctx.db.find(Job, { id: offer.jobId });
  if (!job) refuse('not_found', 'No such job was found.');

  await ctx.db.insert(OfferVersion, {
    ...identity,
    ...plain,
    ...sums,
    bandJustification,
    exchangeRateIds: [...exchange.usedRateIds],
    offerId: offer.id,
    jobVersionId: job.currentVersionId,
    createdById: userIdOf(ctx),
  });
}
