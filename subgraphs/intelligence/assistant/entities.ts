import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, resource, type Row, sql } from '../../kit/index.ts';
import type {
  AssistantCitation,
  AssistantMessageStatus,
  AssistantRating,
  AssistantRefusal,
  AssistantRole,
  AssistantToolInvocation,
} from '../generated.ts';
import type { Thread } from './understanding/understand.ts';

export const AssistantConversation = defineEntity({
  name: 'AssistantConversation',
  tableName: 'intelligence.assistant_conversation',
  properties: {
    ...created,
    userId: column.uuid(),
    title: column.text().nullable(),
    lastMessageAt: column.datetime().defaultRaw('now()'),
    deletedAt: column.datetime().nullable(),
  },
});
export type AssistantConversationRow = Row<typeof AssistantConversation>;

/** No permission shows another person's. */
export const conversations = resource({
  entity: AssistantConversation,
  readBy: ({ actor }) => sql`user_id = ${actor.userId} and deleted_at is null`,
  scope: () => sql`true`,
});

export const AssistantMessage = defineEntity({
  name: 'AssistantMessage',
  tableName: 'intelligence.assistant_message',
  properties: {
    ...created,
    conversationId: column.uuid(),
    role: column.text().$type<AssistantRole>(),
    questionId: column.uuid().nullable(),
    status: column.text().$type<AssistantMessageStatus>(),
    content: column.text(),
    citations: column.json<AssistantCitation[]>().defaultRaw(`'[]'`),
    toolInvocations: column.json<AssistantToolInvocation[]>().defaultRaw(`'[]'`),
    choices: column.json<string[]>().defaultRaw(`'[]'`),
    thread: column.json<Thread>().nullable(),
    refusalReason: column.text().$type<AssistantRefusal>().nullable(),
    isDegraded: column.boolean().default(false),
    aiRunId: column.uuid().nullable(),
    latencyMs: column.integer().nullable(),
    suggestionId: column.uuid().nullable(),
    rating: column.text().$type<AssistantRating>().nullable(),
    feedbackNote: column.text().nullable(),
  },
});
export type AssistantMessageRow = Row<typeof AssistantMessage>;

export const messages = resource({
  entity: AssistantMessage,
  readBy: (ctx) => sql`conversation_id in (
    select id from intelligence.assistant_conversation where ${conversations.visible(ctx)})`,
  scope: () => sql`true`,
});
