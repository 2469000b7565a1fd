import { receiveWebhook } from '../../../kit/contracts/webhooks.ts';
import { ApiError, implement, isSignedWith } from '../../../kit/index.ts';
import { causeOf, keepDeadLetter } from '../dead-letters.ts';
import { IntakeChannel } from '../entities.ts';
import { ChannelFault } from '../fault.ts';
import { asChannel, keyOf } from '../receipts.ts';
import { recordRun } from '../runs.ts';
import { secretOf } from '../secret.ts';
import { DELIVERY, takeDelivery } from './take-delivery.ts';

const UNSIGNED = new ApiError(
  'authentication_error',
  'signature_invalid',
  'The signature is wrong, or its timestamp is more than five minutes from now.',
);

export const acceptWebhook = implement(receiveWebhook, async (stranger, delivery) => {
  const { channelKey, signature, ...message } = delivery;
  const [channel] = await stranger.db.find(IntakeChannel, { key: channelKey, kind: 'WEBHOOK' });

  // Only someone who holds the secret learns whether there is such a channel.
  if (!channel || !isSignedWith(secretOf(stranger, channel), message, signature)) throw UNSIGNED;
  if (!channel.isEnabled) {
    throw new ApiError(
      'dependency_unavailable',
      'channel_disabled',
      'This channel is switched off.',
    );
  }

  const ctx = asChannel(stranger);
  const key = keyOf(ctx, 'webhook', message.id);
  const startedAt = new Date();

  try {
    const { outcome, intakeId, asyncJobId } = await takeDelivery(ctx, channel, key, message);
    await recordRun(ctx, channel, { startedAt, outcomes: [outcome] });
    return { isNew: outcome === 'landed', intakeId, asyncJobId };
  } catch (error) {
    const cause = causeOf(ctx, error);
    const copy = { key, summary: DELIVERY + message.id, bytes: Buffer.from(message.body) };
    await keepDeadLetter(ctx, channel, { ...cause, ...copy });

    const fault = new ChannelFault(cause.message);
    await recordRun(ctx, channel, { startedAt, outcomes: ['failed'], fault });
    throw error;
  }
});
