import { z } from 'zod';
import { type Context, emit, event, notify, sendMail, sql, worker } from '../../../kit/index.ts';
import { applications } from '../../applications/entities.ts';
import { candidates } from '../../candidates/entities.ts';
import { NO_CONSENT, refusesApproaches } from '../consent.ts';
import { Message, type MessageRow } from '../entities.ts';
import { NO_ADDRESS, obstacleOf, recipientsOf } from '../recipients.ts';
import { colleagueOf } from '../send-options.ts';
import { sourcedMail, writtenMail } from './compose-mail.ts';

type Outcome = Pick<MessageRow, 'status' | 'failureReason'> & Partial<MessageRow>;

const messageQueued = event(
  'message.queued',
  z.object({ messageId: z.string(), candidateId: z.string() }),
);

/** Gives the id of the job that will deliver it. */
export async function queue(
  ctx: Context,
  { id, candidateId, sendAt }: MessageRow,
): Promise<string | undefined> {
  const jobs = await emit(
    ctx,
    messageQueued,
    { messageId: id, candidateId },
    { runAt: sendAt ?? undefined },
  );
  return jobs.deliver_message;
}

export const deliverMessage = worker({
  kind: 'deliver_message',
  sendsMail: true,
  on: messageQueued,
  reachesOut: true,
  // The waits double from a second, so a mail server may be down for about two hours.
  maxAttempts: 14,

  // The outcome commits on its own, the moment that it is known: a job that then crashes or loses
  // its lease runs again, finds it, and sends nothing.
  run: (_, { messageId }, attempt) =>
    attempt.separately(async (ctx) => {
      const message = await lockUnsent(ctx, messageId);
      if (message) await settle(ctx, message, await deliver(ctx, message));
    }),

  async onGiveUp(ctx, { messageId }) {
    const message = await lockUnsent(ctx, messageId);
    const failureReason = 'It could not be handed to the mail server.';
    if (message) await settle(ctx, message, { status: 'FAILED', failureReason });
  },
});

/** One that failed counts, since a dead letter can be retried, unless a copy has taken its place. */
async function lockUnsent(ctx: Context, id: string): Promise<MessageRow | undefined> {
  const [message] = await ctx.db.query<MessageRow>(sql`
    select * from talent.message where id = ${id} and status in ('QUEUED', 'FAILED') for no key update`);
  const copies = await ctx.db.find(Message, { resendOfId: id });
  return copies.length > 0 ? undefined : message;
}

async function deliver(ctx: Context, message: MessageRow): Promise<Outcome> {
  const { id, candidateId, address, source, answersId, replyToUserId } = message;
  const stopped = await stopOf(ctx, message);
  if (stopped) return stopped;

  const content = await (source ? sourcedMail(ctx, message, source) : writtenMail(ctx, message));
  if (!content && source) return { status: 'CANCELLED', failureReason: null };
  if (!content) return { status: 'FAILED', failureReason: 'An attachment is no longer available.' };

  const [answered] = answersId ? await ctx.db.find(Message, { id: answersId }) : [];
  const { status, messageId, problem } = await sendMail(ctx, {
    ...content,
    id,
    to: { name: (await candidates.load(ctx, candidateId))?.displayName, address: address ?? '' },
    replyTo: replyToUserId ? await colleagueOf(ctx, replyToUserId) : undefined,
    inReplyTo: answered?.internetMessageId,
  });

  return {
    status: ({ SENT: 'SENT', NOT_SENT: 'IN_OUTBOX', REFUSED: 'FAILED' } as const)[status],
    failureReason: problem,
    internetMessageId: messageId,
    sentAt: status === 'SENT' ? new Date() : null,
  };
}

/** What has changed since the message was written, such that it must not go. */
async function stopOf(ctx: Context, message: MessageRow): Promise<Outcome | null> {
  const { candidateId, applicationId, applicationStatusKey, address } = message;

  if (!(await candidates.load(ctx, candidateId)))
    return { status: 'CANCELLED', failureReason: 'The candidate was removed.' };

  const application = applicationId && (await applications.load(ctx, applicationId));
  if (applicationId && !application)
    return { status: 'CANCELLED', failureReason: 'The application was removed.' };

  const hasWaited = message.sendAt !== null || message.resendOfId !== null;
  if (
    application &&
    hasWaited &&
    application.statusKey !== (applicationStatusKey ?? application.statusKey)
  ) {
    return {
      status: 'CANCELLED',
      failureReason: 'The application’s status changed after this was written.',
    };
  }

  const isApproach = !applicationId && !message.answersId && !message.source;
  if (isApproach && (await refusesApproaches(ctx, candidateId))) {
    return { status: 'SUPPRESSED', failureReason: NO_CONSENT };
  }

  if (!address) return { status: 'SUPPRESSED', failureReason: NO_ADDRESS };
  const recipient = (await recipientsOf(ctx, candidateId)).find(
    (one) => one.address.toLowerCase() === address.toLowerCase(),
  );
  const failureReason = recipient
    ? obstacleOf(recipient)
    : 'This is no longer one of the candidate’s addresses.';
  return failureReason ? { status: 'SUPPRESSED', failureReason } : null;
}

async function settle(ctx: Context, message: MessageRow, outcome: Outcome): Promise<void> {
  await ctx.db.update(Message, { id: message.id }, outcome);
  if (outcome.failureReason && outcome.status !== 'IN_OUTBOX')
    await tellSender(ctx, 'message_failed', message);
}

export function tellSender(
  ctx: Context,
  kind: 'message_failed' | 'message_received',
  { sentById, applicationId, candidateId }: MessageRow,
): Promise<void> {
  return notify(ctx, {
    kind,
    userIds: sentById ? [sentById] : [],
    applicationId,
    subjectId: candidateId,
  });
}
