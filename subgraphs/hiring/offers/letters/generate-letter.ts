import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import {
  claimFile,
  command,
  type Context,
  emit,
  event,
  refuse,
  saveFile,
  scanFile,
  worker,
} from '../../../kit/index.ts';
import { unprintable } from '../../../kit/text/fonts.ts';
import type { OfferGenerateLetterInput } from '../../generated.ts';
import { Offer, type OfferRow, offers } from '../entities.ts';
import { BEFORE_ISSUE, lockOffer, refuseInStatus, requirePay } from '../lifecycle.ts';
import { wordingOf } from '../wording.ts';
import { LETTER_FILE, OfferLetter, offerTemplates } from './entities.ts';
import { fill } from './placeholders.ts';
import type { Letter } from './render-letter.ts';
import { latestTemplates } from './templates.ts';

const letterRequested = event(
  'offer.letter_requested',
  z.object({ offerId: z.string(), applicationId: z.string(), templateId: z.string() }),
);

export const generateLetter = command(async (ctx, input: OfferGenerateLetterInput) => {
  const offer = await offers.lock(ctx, input.offerId, 'offerId');
  await requirePay(ctx, offer.id);

  const templateId = input.templateId ?? (await latestTemplates(ctx))[0]?.id ?? '';
  const { companyName, before, after, terms } = await letterOf(ctx, offer, templateId);
  const cells = terms.flatMap(({ label, value }) => [label, value]);
  const fault = unprintable([companyName, before, after, ...cells].join('\n'));
  if (fault) refuse('unprintable_character', fault);

  const jobs = await emit(ctx, letterRequested, {
    offerId: offer.id,
    applicationId: offer.applicationId,
    templateId,
  });
  return { offerId: offer.id, asyncJobId: jobs[makeLetter.kind] };
});

export const makeLetter = worker({
  kind: 'offer_letter_render',
  on: letterRequested,

  async run(ctx, { offerId, templateId }, { outside }) {
    const offer = await lockOffer(ctx, offerId);
    const bytes = await renderAside(await letterOf(ctx, offer, templateId));

    const file = await saveFile(outside, { ...LETTER_FILE, bytes });
    await scanFile(outside, file);
    await claimFile(ctx, file.id);

    const { currentVersionId: offerVersionId, expiryAt } = offer;
    const made = {
      offerId,
      offerVersionId,
      templateId,
      expiryAt,
      fileId: file.id,
      sha256: file.sha256,
    };
    const letter = await ctx.db.insert(OfferLetter, made);
    await ctx.db.update(Offer, { id: offerId }, { letterId: letter.id });
  },
});

function renderAside(workerData: Letter): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const thread = new Worker(new URL('render-child.js', import.meta.url), { workerData });
    thread.once('message', resolve).once('error', reject);
  });
}

/** The letter that the candidate has been sent is never replaced. */
async function letterOf(ctx: Context, offer: OfferRow, templateId: string): Promise<Letter> {
  if (!BEFORE_ISSUE.includes(offer.status)) refuseInStatus(offer);

  const template = await offerTemplates.load(ctx, templateId);
  if (!template) refuse('not_found', 'No such template was found.', 'templateId');
  const wording = await wordingOf(ctx, offer.currentVersionId);
  if (!wording) refuse('not_found', 'No such offer was found.', 'offerId');

  const [before = '', after = ''] = fill(template.body, wording);
  const { companyName, today, terms } = wording;
  return { companyName, today, before, terms, after };
}
