import { command, type Context, refuse, userIdOf } from '../../kit/index.ts';
import type { MessageSendInput } from '../generated.ts';
import { requireAttachments } from './attachments.ts';
import { NO_CONSENT, refusesApproaches } from './consent.ts';
import { queue } from './delivery/deliver-message.ts';
import { Message, type MessageRow, messages } from './entities.ts';
import { type Addressee, notRejected, requireAddress, requireAddressee } from './recipients.ts';
import { misscheduled, unknownReplyTo } from './send-options.ts';
import { chooseWording, validateWording, wordFor } from './wording.ts';

export const sendMessage = command(async (ctx, input: MessageSendInput) => {
  const addressee = await requireAddressee(ctx, input);
  const { candidate, application } = addressee;
  const address = await requireAddress(ctx, candidate.id, input.recipientEmailId);
  const answered = await requireAnswered(ctx, addressee, input.answersMessageId);
  if (!application && !answered && (await refusesApproaches(ctx, candidate.id))) {
    refuse('consent_withdrawn', NO_CONSENT, 'candidateId');
  }
  const { attachments, needsKey } = await requireAttachments(
    ctx,
    addressee,
    input.documentIds ?? [],
  );

  const wording = await chooseWording(ctx, input.wording);
  const { problems, ...text } = await wordFor(ctx, wording, addressee);
  validateWording(
    wording,
    ...problems,
    wording.isRejection ? notRejected(addressee, 'wording.templateKey') : null,
    misscheduled(input.sendAt),
    await unknownReplyTo(ctx, input.replyToUserId),
  );
  await ctx.rateLimits.consume('messages', userIdOf(ctx));

  const message = await ctx.db.insert(Message, {
    ...text,
    status: 'QUEUED',
    candidateId: candidate.id,
    applicationId: application?.id,
    applicationStatusKey: application?.statusKey,
    address,
    attachments,
    templateVersionId: wording.templateVersionId,
    answersId: answered?.id,
    needsKey: needsKey ?? answered?.needsKey,
    sentById: userIdOf(ctx),
    replyToUserId: input.replyToUserId,
    sendAt: input.sendAt,
  });
  return { messageId: message.id, asyncJobId: await queue(ctx, message) };
});

async function requireAnswered(
  ctx: Context,
  { candidate, application }: Addressee,
  id: string | null | undefined,
): Promise<MessageRow | null> {
  if (id == null) return null;

  const answered = await messages.require(ctx, id, 'answersMessageId');
  if (
    answered.candidateId !== candidate.id ||
    answered.applicationId !== (application?.id ?? null)
  ) {
    refuse('field_invalid', 'That message is in another thread.', 'answersMessageId');
  }
  return answered;
}
