import { command, forbidden, refuse, userIdOf } from '../../kit/index.ts';
import type { MessageResendInput } from '../generated.ts';
import { queue } from './delivery/deliver-message.ts';
import { isReadable, Message, messages } from './entities.ts';
import { isResendable } from './queries.ts';
import { requireAddress } from './recipients.ts';

export const resendMessage = command(async (ctx, input: MessageResendInput) => {
  const original = await messages.lock(ctx, input.messageId, 'messageId');
  if (!(await isReadable(ctx, original))) throw forbidden();
  if (!(await isResendable(ctx, original))) {
    refuse(
      'message_not_resendable',
      'Only a message that did not arrive can be resent, and only once.',
    );
  }

  const address = await requireAddress(ctx, original.candidateId, input.recipientEmailId);
  await ctx.rateLimits.consume('messages', userIdOf(ctx));

  const copy = await ctx.db.insert(Message, {
    status: 'QUEUED',
    address,
    resendOfId: original.id,
    sentById: userIdOf(ctx),
    candidateId: original.candidateId,
    applicationId: original.applicationId,
    applicationStatusKey: original.applicationStatusKey,
    subject: original.subject,
    body: original.body,
    attachments: original.attachments,
    templateVersionId: original.templateVersionId,
    batchId: original.batchId,
    source: original.source,
    needsKey: original.needsKey,
    answersId: original.answersId,
    replyToUserId: original.replyToUserId,
  });
  return { messageId: copy.id, asyncJobId: await queue(ctx, copy) };
});
