import {
  auditRead,
  type Context,
  groupLoader,
  isUuid,
  type Page,
  rowLoader,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type { MessageAttachment, MessageStatus, QueryMessagesArgs } from '../generated.ts';
import { DeliveryEvent, Message, type MessageRow, messages } from './entities.ts';

const is = (column: Sql, id: string | null | undefined): Sql | false =>
  id != null && sql`${column} = ${isUuid(id) ? id : null}`;

export function listMessages(
  ctx: Context,
  { filter, ...args }: QueryMessagesArgs,
): Promise<Page<MessageRow>> {
  const { candidateId, applicationId, batchId, statuses, templateKey } = filter ?? {};

  return messages.page(ctx, args, {
    where: [
      is(sql`message.candidate_id`, candidateId),
      is(sql`message.application_id`, applicationId),
      is(sql`message.batch_id`, batchId),
      statuses && sql`message.status = any(${statuses})`,
      templateKey != null &&
        sql`message.template_version_id in (
          select version.id from talent.message_template_version version
          join talent.message_template template on template.id = version.template_id
          where template.key = ${templateKey})`,
    ],
    sort: { by: [sql`message.created_at`], descending: true },
  });
}

const IN_ORDER = sql`message.created_at, message.id`;

export const threadOfCandidate = messages.listBy('candidateId', IN_ORDER);
export const threadOfApplication = messages.listBy('applicationId', IN_ORDER);
export const messagesOfBatch = messages.listBy('batchId', IN_ORDER);

export const deliveryEventsOf = groupLoader(
  ({ db }, ids) => db.find(DeliveryEvent, { messageId: { $in: ids } }, { id: 'asc' }),
  ({ messageId }) => messageId,
);

const resendOf = rowLoader(
  ({ db }, ids) => db.find(Message, { resendOfId: { $in: ids } }),
  ({ resendOfId }) => resendOfId,
);

const DID_NOT_ARRIVE: MessageStatus[] = ['FAILED', 'BOUNCED', 'IN_OUTBOX', 'SUPPRESSED'];

export async function isResendable(ctx: Context, { id, status }: MessageRow): Promise<boolean> {
  return DID_NOT_ARRIVE.includes(status) && !(await resendOf(ctx, id));
}

/** By whichever way it is reached, reading a thread is one event for each candidate in a request. */
export async function bodyOf(ctx: Context, message: MessageRow): Promise<string> {
  await auditRead(ctx, 'candidate.messages_viewed', 'Candidate', { id: message.candidateId });
  return message.body;
}

export async function attachmentsOf(
  ctx: Context,
  message: MessageRow,
): Promise<MessageAttachment[]> {
  if (message.attachments.length === 0) return [];
  const mayDownload = await messages.allows(ctx, 'document.download', message.id);

  return message.attachments.map(({ filename, documentId, fileId }, position) => {
    const own = fileId && `/messages/${message.id}/attachments/${position}`;
    const url = documentId ? `/documents/${documentId}/content` : own;
    return { filename, downloadUrl: mayDownload ? url : null };
  });
}
