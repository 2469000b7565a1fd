import { defineEntity } from '@mikro-orm/postgresql';
import type { z } from 'zod';
import type { sourceName } from '../../kit/contracts/candidate-mail.ts';
import {
  allOf,
  anyOf,
  candidateInScope,
  column,
  type Context,
  created,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { applications, heldOn } from '../applications/entities.ts';
import type { DeliveryEventKind, MessageStatus } from '../generated.ts';

export interface Attachment {
  filename: string;
  documentId: string | null;
  fileId?: string;
}

export const Message = defineEntity({
  name: 'Message',
  tableName: 'talent.message',
  properties: {
    ...created,
    candidateId: column.uuid(),
    applicationId: column.uuid().nullable(),
    status: column.text().$type<MessageStatus>(),
    address: column.text().nullable(),
    subject: column.text(),
    body: column.text(),
    templateVersionId: column.uuid().nullable(),
    batchId: column.uuid().nullable(),
    source: column.json<z.infer<typeof sourceName> & { subjectId: string }>().nullable(),
    needsKey: column.text().$type<Permission>().nullable(),
    attachments: column.json<Attachment[]>().defaultRaw('default'),
    answersId: column.uuid().nullable(),
    resendOfId: column.uuid().nullable(),
    sentById: column.uuid().nullable(),
    replyToUserId: column.uuid().nullable(),
    sendAt: column.datetime().nullable(),
    applicationStatusKey: column.text().nullable(),
    internetMessageId: column.text().nullable(),
    isAutomaticReply: column.boolean().default(false),
    failureReason: column.text().nullable(),
    sentAt: column.datetime().nullable(),
    deliveredAt: column.datetime().nullable(),
  },
});
export type MessageRow = Row<typeof Message>;

/** Seeing a candidate through one job shows nothing of what was written about another. */
function messageInScope(ctx: Context, permission: Permission): Sql {
  return anyOf(
    allOf(
      sql`message.application_id is null`,
      candidateInScope(ctx, permission, sql`message.candidate_id`),
    ),
    sql`exists (
      select from talent.application
      where application.id = message.application_id and application.deleted_at is null
        and ${heldOn(ctx, permission)})`,
  );
}

/** Whether the viewer may see what it is about, such as an offer's pay. */
export async function isReadable(
  ctx: Context,
  { needsKey, applicationId }: MessageRow,
): Promise<boolean> {
  return !needsKey || !applicationId || applications.allows(ctx, needsKey, applicationId);
}

export const messages = resource({
  entity: Message,
  readBy: 'communication.read',
  scope: (ctx, permission) => sql`${messageInScope(ctx, permission)} and exists (
    select from talent.candidate where candidate.id = message.candidate_id and deleted_at is null)`,
  fieldRules: {
    subject: isReadable,
    body: isReadable,
    bodyPreview: isReadable,
    attachments: isReadable,
  },
});

export const MessageBatch = defineEntity({
  name: 'MessageBatch',
  tableName: 'talent.message_batch',
  properties: { ...created, name: column.text(), sentById: column.uuid() },
});
export type MessageBatchRow = Row<typeof MessageBatch>;

export const messageBatches = resource({
  entity: MessageBatch,
  readBy: 'communication.read',
  scope: (ctx, permission) => sql`exists (
    select from talent.message
    where message.batch_id = message_batch.id and ${messageInScope(ctx, permission)})`,
});

export const DeliveryEvent = defineEntity({
  name: 'DeliveryEvent',
  tableName: 'talent.delivery_event',
  properties: {
    ...created,
    messageId: column.uuid(),
    kind: column.text().$type<DeliveryEventKind>(),
  },
});
export type DeliveryEventRow = Row<typeof DeliveryEvent>;
