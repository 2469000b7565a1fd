import {
  admitToken,
  audit,
  commandByLink,
  type Context,
  downloadLink,
  redeemCandidateToken,
  refuse,
  sql,
} from '../../../kit/index.ts';
import type { PublicOffer, PublicOfferRespondInput } from '../../generated.ts';
import { answerOffer } from '../answer-offer.ts';
import { type OfferRow, offers } from '../entities.ts';
import { lockOffer } from '../lifecycle.ts';
import { lockJob } from '../openings.ts';
import { wordingOf } from '../wording.ts';
import { OFFER_LINK } from './mail.ts';
import { standingOf } from './standing.ts';

type Linked = OfferRow & { versionId: string; candidateId: string; fileId: string | null };

async function linkedOffer(ctx: Context, token: string): Promise<Linked | undefined> {
  const link = await redeemCandidateToken(ctx, OFFER_LINK, token);
  const [offer] = await ctx.db.query<Linked>(sql`
    select offer.*, terms.id as version_id, candidate_id, file_id
    from hiring.offer_version terms
    join hiring.offer on offer.id = terms.offer_id
    join talent.shared_application applied on applied.id = application_id
    left join hiring.offer_letter letter on letter.id = letter_id
    where terms.id = ${link?.subjectId}`);
  return offer;
}

export async function publicOffer(ctx: Context, token: string): Promise<PublicOffer | null> {
  await admitToken(ctx, token);

  const offer = await linkedOffer(ctx, token);
  const words = offer && (await wordingOf(ctx, offer.versionId));
  if (!offer || !words) return null;

  const status = await standingOf(ctx, offer, offer.versionId);
  const isShown = status === 'OPEN' || status === 'ACCEPTED';
  return {
    status,
    isDiscussing: status === 'OPEN' && offer.status === 'NEGOTIATING',
    candidateName: words.candidateName,
    jobTitle: words.jobTitle,
    expiryAt: status === 'OPEN' ? offer.expiryAt : null,
    terms: isShown ? words.terms : [],
    letterUrl: isShown && offer.fileId ? downloadLink(ctx, offer.fileId) : null,
  };
}

export const respondByLink = commandByLink(async (ctx, input: PublicOfferRespondInput) => {
  const linked = await linkedOffer(ctx, input.token);
  if (!linked) refuse('link_expired', 'This link no longer works.', 'token');

  await lockJob(ctx, linked.jobId);
  const offer = await lockOffer(ctx, linked.id);
  const status = await standingOf(ctx, offer, linked.versionId);
  if (status === 'EXPIRED') refuse('offer_expired', 'The deadline for this offer has passed.');
  if (status !== 'OPEN')
    refuse('offer_state_conflict', `This offer has been ${status.toLowerCase()}.`);

  const [tokenId] = input.token.split('.');
  const facts = { response: input.response, offerVersionId: linked.versionId, tokenId };
  await audit(ctx, { action: 'offer.answered', type: offers.type, row: linked, facts });

  return { asyncJobId: await answerOffer(ctx, offer, input) };
});
