import { z } from 'zod';
import { audit, command, optionalText, refuse, userIdOf, validate } from '../../kit/index.ts';
import type {
  AssistantConversationDeleteInput,
  AssistantConversationStartInput,
  AssistantMessageRateInput,
} from '../generated.ts';
import { AssistantConversation, AssistantMessage, conversations, messages } from './entities.ts';

export const startConversation = command(async (ctx, input: AssistantConversationStartInput) => {
  const { title } = validate(z.object({ title: optionalText(100) }), input);
  const { id } = await ctx.db.insert(AssistantConversation, { userId: userIdOf(ctx), title });
  return { conversationId: id };
});

export const deleteConversation = command(async (ctx, input: AssistantConversationDeleteInput) => {
  const { id } = await conversations.lock(ctx, input.conversationId, 'conversationId');
  await ctx.db.update(AssistantConversation, { id }, { deletedAt: new Date() });
  return {};
});

export const rateMessage = command(async (ctx, input: AssistantMessageRateInput) => {
  const { id, role, status, aiRunId } = await messages.lock(ctx, input.messageId, 'messageId');
  if (role !== 'ASSISTANT' || status === 'ANSWERING') {
    refuse('not_an_answer', 'Only a finished answer can be rated.', 'messageId');
  }
  const { note = null } = validate(z.object({ note: optionalText() }), input);

  await ctx.db.update(AssistantMessage, { id }, { rating: input.rating, feedbackNote: note });
  await audit(ctx, {
    action: 'assistant.rated',
    type: 'AssistantMessage',
    row: { id },
    facts: { rating: input.rating, ai_run_id: aiRunId },
  });
  return { messageId: id };
});
