import { z } from 'zod';
import {
  because,
  command,
  type Context,
  emit,
  event,
  fileStore,
  optionalText,
  refuse,
  validate,
  worker,
} from '../../kit/index.ts';
import type { IntakeDeadLetterDismissInput, IntakeDeadLetterRetryInput } from '../generated.ts';
import { causeOf, settleDeadLetter } from './dead-letters.ts';
import { channels, deadLetters, IntakeDeadLetter, type IntakeDeadLetterRow } from './entities.ts';
import { takeMail } from './mail/take-mail.ts';
import { asChannel } from './receipts.ts';
import { DELIVERY, takeDelivery } from './webhooks/take-delivery.ts';

const retryRequested = event('intake_dead_letter.retried', z.object({ deadLetterId: z.string() }));

async function lockWaiting(ctx: Context, id: string): Promise<IntakeDeadLetterRow> {
  const letter = await deadLetters.lock(ctx, id, 'deadLetterId');
  if (letter.status !== 'WAITING') refuse('already_settled', 'This has been dealt with already.');
  return letter;
}

export const retryDeadLetter = command(async (ctx, input: IntakeDeadLetterRetryInput) => {
  const { id, fileId, attempts } = await lockWaiting(ctx, input.deadLetterId);
  if (!fileId) refuse('no_copy', 'No copy was kept. Take the CV from the mailbox and upload it.');

  await ctx.db.update(IntakeDeadLetter, { id }, { attempts: attempts + 1 });
  const queued = await emit(ctx, retryRequested, { deadLetterId: id });
  return { deadLetterId: id, asyncJobId: queued.dead_letter_replay };
});

export const dismissDeadLetter = command(async (ctx, input: IntakeDeadLetterDismissInput) => {
  const letter = await lockWaiting(ctx, input.deadLetterId);
  await because(ctx, validate(z.object({ reason: optionalText() }), input).reason);

  await settleDeadLetter(ctx, letter, 'DISMISSED');
  return { deadLetterId: letter.id };
});

export const replayDeadLetter = worker({
  kind: 'dead_letter_replay',
  on: retryRequested,

  async run(ctx, { deadLetterId }, attempt) {
    const letter = await deadLetters.require(ctx, deadLetterId, 'deadLetterId');
    if (!letter.fileId) return;

    const channel = await channels.require(ctx, letter.channelId, 'channelId');
    const bytes = await fileStore(ctx.config).get(letter.fileId);
    const outside = asChannel(attempt.outside);
    const id = letter.summary?.slice(DELIVERY.length);

    try {
      if (channel.kind !== 'WEBHOOK') await takeMail(outside, channel, bytes);
      else await takeDelivery(outside, channel, letter.key, { id, body: bytes.toString() });
    } catch (error) {
      const cause = causeOf(ctx, error);
      await attempt.separately(({ db }) => db.update(IntakeDeadLetter, { id: letter.id }, cause));
      refuse(cause.code, cause.message);
    }
    await settleDeadLetter(ctx, letter, 'RECOVERED');
  },
});
