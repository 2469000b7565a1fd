import { z } from 'zod';
import { mailCandidate, mailSource } from '../../../kit/contracts/candidate-mail.ts';
import {
  candidateLink,
  type Context,
  DAY,
  emit,
  event,
  fileStore,
  grantCandidateToken,
  implement,
  LIMITS,
  type TokenPurpose,
  worker,
} from '../../../kit/index.ts';
import { Offer, type OfferRow } from '../entities.ts';
import { LETTER_FILE, offerLetters } from '../letters/entities.ts';
import { wordingOf } from '../wording.ts';
import { standingOf } from './standing.ts';

/** Its subject is a version, so a link can never accept terms other than those that it came with. */
export const OFFER_LINK: TokenPurpose = { key: 'offer', path: '/offer' };

const offerMail = mailSource('hiring', 'offerMail', 'Offer');
const withdrawalMail = mailSource('hiring', 'offerWithdrawalMail', 'Offer withdrawn');

const about = z.object({ applicationId: z.string(), subjectId: z.string() });
const issued = event('offer.mail_due', about);
const withdrawn = event('offer.withdrawal_mail_due', about);

export const mailOffer = worker({
  kind: 'offer_issue',
  on: issued,
  reachesOut: true,
  run: async (ctx, subject) => void (await mailCandidate(ctx, offerMail, subject)),
});

export const mailWithdrawal = worker({
  kind: 'offer_withdraw',
  on: withdrawn,
  reachesOut: true,
  run: async (ctx, subject) => void (await mailCandidate(ctx, withdrawalMail, subject)),
});

/** Gives the id of the background job. */
export async function sendOffer(ctx: Context, offer: OfferRow): Promise<string | undefined> {
  const { applicationId, currentVersionId: subjectId } = offer;
  const expiresAt = new Date(offer.expiryAt.getTime() + LIMITS.offerLinkDaysAfter * DAY);

  await grantCandidateToken(ctx, OFFER_LINK, { subjectId, applicationId, expiresAt });
  return (await emit(ctx, issued, { applicationId, subjectId }))[mailOffer.kind];
}

export async function sendWithdrawal(ctx: Context, offer: OfferRow): Promise<string | undefined> {
  const { applicationId, currentVersionId: subjectId } = offer;
  return (await emit(ctx, withdrawn, { applicationId, subjectId }))[mailWithdrawal.kind];
}

/** An offer that has ended by the time that its mail would leave is not sent. */
export const wordOfferMail = implement(offerMail, async (ctx, { subjectId }) => {
  const [offer] = await ctx.db.find(Offer, { currentVersionId: subjectId });
  if (!offer?.letterId || (await standingOf(ctx, offer, subjectId)) !== 'OPEN') return null;

  const words = await wordingOf(ctx, subjectId);
  const link = await candidateLink(ctx, OFFER_LINK, subjectId);
  const letter = await offerLetters.load(ctx, offer.letterId);
  if (!words || !link || !letter) return null;

  const { candidateName, jobTitle, companyName, expiry } = words;
  const isExtended = offer.expiryAt > letter.expiryAt;
  const pdf = await fileStore(ctx.config).get(letter.fileId);

  return {
    subject: `${isExtended ? 'More time for your' : 'Your'} offer: ${jobTitle} at ${companyName}`,
    body: [
      `Dear ${candidateName},\n\n`,
      isExtended
        ? `You have more time to consider our offer for ${jobTitle}. The terms in the attached letter are unchanged, apart from its deadline.\n\n`
        : `We are delighted to offer you the position of ${jobTitle}. Your letter is attached.\n\n`,
      `Please accept or decline by ${expiry}. This link is for you alone:\n\n`,
      { secret: link, filedAs: '[link to the offer]' },
      `\n\n${companyName}`,
    ],
    attachments: [
      {
        filename: LETTER_FILE.filename,
        contentType: LETTER_FILE.mimeType,
        base64: pdf.toString('base64'),
      },
    ],
    needs: 'offer.read_pay' as const,
  };
});

export const wordWithdrawalMail = implement(withdrawalMail, async (ctx, { subjectId }) => {
  const words = await wordingOf(ctx, subjectId);
  if (!words) return null;

  const { candidateName, jobTitle, companyName } = words;
  return {
    subject: `Offer withdrawn: ${jobTitle} at ${companyName}`,
    body: [
      `Dear ${candidateName},\n\n`,
      `We are sorry to tell you that our offer for ${jobTitle} has been withdrawn, and can no longer be accepted. If you have questions, please reply to this mail.\n\n`,
      companyName,
    ],
    needs: 'offer.read_pay' as const,
  };
});
