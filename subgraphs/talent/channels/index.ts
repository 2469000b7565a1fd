import { type Feature, referenceValue, sql } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { pollChannel, readMailboxNow, testChannel, tryChannel } from './check-channel.ts';
import { createChannel, updateChannel } from './configure-channel.ts';
import { coverNoteOf } from './cover-note.ts';
import { channels, deadLetters, runs, webhookUrlOf } from './entities.ts';
import { pollMailboxes } from './mailboxes/poll-mailbox.ts';
import { sweepRuns } from './runs.ts';
import { openSecret } from './secret.ts';
import { dismissDeadLetter, replayDeadLetter, retryDeadLetter } from './steer-dead-letter.ts';
import { acceptWebhook } from './webhooks/accept-webhook.ts';

const NEWEST_FIRST = { by: [], descending: true };

export const channelsFeature: Feature<Resolvers> = {
  resources: [channels, runs, deadLetters],

  resolvers: {
    Query: {
      intakeChannels: (_, __, ctx) => channels.list(ctx, { orderBy: sql`intake_channel.id` }),
      intakeChannelRuns: (_, args, ctx) =>
        runs.page(ctx, args, {
          where: [args.channelId && sql`channel_id = ${args.channelId}`],
          sort: NEWEST_FIRST,
        }),
      intakeDeadLetters: (_, args, ctx) =>
        deadLetters.page(ctx, args, {
          where: [sql`status = 'WAITING'`, args.channelId && sql`channel_id = ${args.channelId}`],
          sort: NEWEST_FIRST,
        }),
    },

    Mutation: {
      intakeChannelCreate: createChannel,
      intakeChannelUpdate: updateChannel,
      intakeChannelTest: testChannel,
      intakeChannelPoll: pollChannel,
      intakeDeadLetterRetry: retryDeadLetter,
      intakeDeadLetterDismiss: dismissDeadLetter,
    },

    IntakeChannel: {
      source: ({ sourceKey }, _, ctx) => referenceValue(ctx, 'source_channel', sourceKey),
      imap: ({ settings }) => (settings.kind === 'IMAP' ? settings : null),
      graph: ({ settings }) => (settings.kind === 'GRAPH' ? settings : null),
      webhookUrl: (channel, _, ctx) =>
        channel.kind === 'WEBHOOK' ? webhookUrlOf(ctx, channel) : null,
      signingSecret: (channel, _, ctx) =>
        channel.kind === 'WEBHOOK' ? openSecret(ctx, channel) : null,
    },

    IntakeDeadLetter: { canRetry: ({ fileId }) => fileId !== null },
    Intake: { coverNote: coverNoteOf },
  },

  workers: [tryChannel, readMailboxNow, replayDeadLetter],
  routines: [pollMailboxes, sweepRuns],
  procedures: [acceptWebhook],

  constraints: {
    channel_key_unique: {
      path: 'key',
      code: 'key_taken',
      message: 'Another channel has this key.',
    },
  },
};
