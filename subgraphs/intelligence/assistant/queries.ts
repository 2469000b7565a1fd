import { type Context, type Page, rowLoader, sql } from '../../kit/index.ts';
import { runOf } from '../ai/runs/queries.ts';
import type { QueryAssistantConversationsArgs } from '../generated.ts';
import {
  type AssistantConversationRow,
  type AssistantMessageRow,
  conversations,
  messages,
} from './entities.ts';
import { isWithheld } from './sources.ts';

export function listConversations(
  ctx: Context,
  args: QueryAssistantConversationsArgs,
): Promise<Page<AssistantConversationRow>> {
  return conversations.page(ctx, args, { sort: { by: [sql`last_message_at`], descending: true } });
}

export const messagesOf = messages.listBy('conversationId', sql`position`);

export const firstQuestionOf = rowLoader(
  ({ db }, ids) =>
    db.query<{ id: string; text: string }>(sql`
      select distinct on (conversation_id) conversation_id as id, left(content, 100) as text
      from intelligence.assistant_message where conversation_id = any(${ids})
      order by conversation_id, position`),
  ({ id }) => id,
);

/** A question is its writer's own words, and is never withheld from them. */
export async function isOutOfReach(
  ctx: Context,
  { id, role }: AssistantMessageRow,
): Promise<boolean> {
  return role === 'ASSISTANT' && isWithheld(ctx, id);
}

export function unlessWithheld<Key extends keyof AssistantMessageRow>(
  key: Key,
  empty: AssistantMessageRow[Key],
): (
  message: AssistantMessageRow,
  args: unknown,
  ctx: Context,
) => Promise<AssistantMessageRow[Key]> {
  return async (message, _, ctx) => ((await isOutOfReach(ctx, message)) ? empty : message[key]);
}

export async function modelRunOf(
  ctx: Context,
  { aiRunId }: AssistantMessageRow,
): ReturnType<typeof runOf> {
  const run = aiRunId ? await runOf(ctx, aiRunId) : null;
  return run?.model ? run : null;
}

export async function confidenceNoteOf(
  ctx: Context,
  message: AssistantMessageRow,
): Promise<string | null> {
  if (message.role === 'USER' || message.status !== 'DONE') return null;
  if (message.isDegraded) return 'The model could not be used, so this was answered without it.';

  if (!(await modelRunOf(ctx, message))) {
    return message.refusalReason || message.toolInvocations.length === 0
      ? null
      : 'Read from your records, with no model.';
  }
  return message.citations.length > 0
    ? 'Written by a model. Check it against the records that it cites.'
    : 'Written by a model, and cites no record.';
}

export interface Exchange {
  question: AssistantMessageRow;
  answer: AssistantMessageRow;
}

/** The last finished exchanges, oldest first, without those that their reader may no longer see. */
export async function historyOf(
  ctx: Context,
  conversationId: string,
  length: number,
): Promise<Exchange[]> {
  const all = await messagesOf(ctx, conversationId);
  const exchanges = all
    .flatMap((answer) => {
      const question = all.find(({ id }) => id === answer.questionId);
      return question && answer.status === 'DONE' ? { question, answer } : [];
    })
    .slice(-length);

  const withheld = await Promise.all(exchanges.map(({ answer }) => isOutOfReach(ctx, answer)));
  return exchanges.filter((_, index) => !withheld[index]);
}
