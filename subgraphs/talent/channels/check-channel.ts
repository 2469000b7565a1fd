import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  audit,
  command,
  type Context,
  deliverWebhook,
  emit,
  event,
  refuse,
  worker,
} from '../../kit/index.ts';
import type { IntakeChannelPollInput, IntakeChannelTestInput } from '../generated.ts';
import { channels, type IntakeChannelRow, webhookUrlOf } from './entities.ts';
import { ChannelFault, faultOf } from './fault.ts';
import { openMailbox, pollMailbox } from './mailboxes/poll-mailbox.ts';
import { recordHealth } from './runs.ts';
import { secretOf } from './secret.ts';

const ofChannel = z.object({ channelId: z.string() });
const testRequested = event('intake_channel.test_requested', ofChannel);
const pollRequested = event('intake_channel.poll_requested', ofChannel);

const SWITCHED_OFF = 'This channel is switched off.';

export const testChannel = command(async (ctx, { channelId }: IntakeChannelTestInput) => {
  const channel = await channels.require(ctx, channelId, 'channelId');
  if (channel.kind === 'WEBHOOK' && !channel.isEnabled) refuse('channel_disabled', SWITCHED_OFF);

  await audit(ctx, { action: 'intake_channel.tested', type: channels.type, row: channel });
  const queued = await emit(ctx, testRequested, { channelId });
  return { channelId, asyncJobId: queued.channel_test };
});

export const pollChannel = command(async (ctx, { channelId }: IntakeChannelPollInput) => {
  const channel = await channels.require(ctx, channelId, 'channelId');
  if (channel.kind === 'WEBHOOK')
    refuse('not_a_mailbox', 'A webhook has nothing to read: its sender posts to it.');
  if (!channel.isEnabled) refuse('channel_disabled', SWITCHED_OFF);

  await audit(ctx, { action: 'intake_channel.checked', type: channels.type, row: channel });
  const queued = await emit(ctx, pollRequested, { channelId });
  return { channelId, asyncJobId: queued.mailbox_check };
});

export const tryChannel = worker({
  kind: 'channel_test',
  on: testRequested,

  async run(ctx, { channelId }, attempt) {
    const channel = await channels.require(ctx, channelId, 'channelId');
    const fault = await (channel.kind === 'WEBHOOK' ? ping : signIn)(ctx, channel).then(
      () => undefined,
      (error: unknown) => faultOf(ctx, error),
    );

    await attempt.separately((own) => recordHealth(own, channel, fault));
    if (fault) refuse('channel_failed', fault.message);
  },
});

async function signIn(ctx: Context, channel: IntakeChannelRow): Promise<void> {
  void (await openMailbox(ctx, channel)).close();
}

/** Goes the way that a sender's delivery does, through any proxy. The address is the operator's own. */
async function ping(ctx: Context, channel: IntakeChannelRow): Promise<void> {
  const url = webhookUrlOf(ctx, channel);
  const delivery = await deliverWebhook(
    { privateWebhookHosts: [new URL(url).host] },
    { url, secret: secretOf(ctx, channel), id: randomUUID(), type: 'ping', data: {} },
  );
  if (delivery.isDelivered) return;

  throw new ChannelFault(`A signed ping to the channel’s address failed. ${delivery.error}`);
}

export const readMailboxNow = worker({
  kind: 'mailbox_check',
  on: pollRequested,

  async run(ctx, { channelId }, attempt) {
    const channel = await channels.require(ctx, channelId, 'channelId');
    const fault = await pollMailbox(attempt.outside, channel);
    if (fault) refuse('channel_failed', fault.message);
  },
});
