import { z } from 'zod';
import { command, LIMITS, line, userIdOf, validate } from '../../kit/index.ts';
import type { MessageSendBulkInput } from '../generated.ts';
import { bulkAttachments } from './bulk-attachments.ts';
import { queue } from './delivery/deliver-message.ts';
import { Message, MessageBatch } from './entities.ts';
import {
  NO_ADDRESS,
  notRejected,
  obstacleOf,
  requireAddressee,
  usualRecipientOf,
} from './recipients.ts';
import { misscheduled, unknownReplyTo } from './send-options.ts';
import { chooseWording, validateWording, wordFor } from './wording.ts';

const batchFields = z.object({
  name: line(120),
  applicationIds: z.array(z.string()).min(1).max(LIMITS.bulkMessages),
});

export const sendBulk = command(async (ctx, input: MessageSendBulkInput) => {
  const { name, applicationIds } = validate(batchFields, input);
  const wording = await chooseWording(ctx, input.wording);

  const drafts = [];
  for (const applicationId of new Set(applicationIds)) {
    const path = `applicationIds[${applicationIds.indexOf(applicationId)}]`;
    const addressee = await requireAddressee(ctx, { applicationId }, path);
    const { problems, ...text } = await wordFor(ctx, wording, addressee);
    const misfit = wording.isRejection && notRejected(addressee, path);
    drafts.push({ ...addressee, text, problems: misfit ? [...problems, misfit] : problems });
  }

  const problems = new Map(
    drafts.flatMap((draft) => draft.problems).map((one) => [one.message, one]),
  );
  validateWording(
    wording,
    ...problems.values(),
    misscheduled(input.sendAt),
    await unknownReplyTo(ctx, input.replyToUserId),
  );
  const candidateIds = drafts.map(({ candidate }) => candidate.id);
  const attachmentsFor = await bulkAttachments(ctx, candidateIds, input);
  await ctx.rateLimits.consume('bulk_messages_in_workspace', 'workspace', drafts.length);

  const batch = await ctx.db.insert(MessageBatch, { name, sentById: userIdOf(ctx) });
  const asyncJobIds = [];

  for (const { candidate, application, text } of drafts) {
    const recipient = await usualRecipientOf(ctx, candidate.id);
    const failureReason = recipient ? obstacleOf(recipient) : NO_ADDRESS;

    const message = await ctx.db.insert(Message, {
      ...text,
      status: failureReason ? 'SUPPRESSED' : 'QUEUED',
      failureReason,
      candidateId: candidate.id,
      applicationId: application?.id,
      applicationStatusKey: application?.statusKey,
      address: recipient?.address,
      attachments: failureReason ? [] : await attachmentsFor(candidate.id),
      templateVersionId: wording.templateVersionId,
      batchId: batch.id,
      sentById: batch.sentById,
      replyToUserId: input.replyToUserId,
      sendAt: input.sendAt,
    });
    if (!failureReason) asyncJobIds.push(await queue(ctx, message));
  }
  return { batchId: batch.id, asyncJobIds: asyncJobIds.filter((id) => id !== undefined) };
});
