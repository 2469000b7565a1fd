import { z } from 'zod';
import { ApiError, type Context, LIMITS, refuse, userIdOf, validate } from '../../kit/index.ts';
import { quotaExceeded } from '../ai/capabilities/quota.ts';
import { commandWithModel } from '../ai/runs/command-with-model.ts';
import type { AssistantMessageSendInput } from '../generated.ts';
import { answerQuestion } from './answers/answer-question.ts';
import { requireEnabled } from './capabilities.ts';
import { AssistantConversation, AssistantMessage, conversations } from './entities.ts';
import { messagesOf } from './queries.ts';
import { screenOf } from './screen.ts';
import { keepSources } from './sources.ts';

const fields = z.object({
  content: z.string().trim().min(1).max(LIMITS.assistantQuestionCharacters),
});

export const sendMessage = commandWithModel(async (ctx, input: AssistantMessageSendInput) => {
  await requireEnabled(ctx);
  const { id: conversationId } = input.conversationId
    ? await conversations.lock(ctx, input.conversationId, 'conversationId')
    : await ctx.db.insert(AssistantConversation, { userId: userIdOf(ctx) });

  if (
    (await messagesOf(ctx, conversationId)).length >=
    2 * LIMITS.assistantQuestionsInConversation
  ) {
    refuse('conversation_full', 'This conversation is full. Start a new one.', 'conversationId');
  }
  const screen = await screenOf(ctx, input.screenContext);
  const { content } = validate(fields, input);
  await countQuestion(ctx);

  await ctx.db.update(AssistantConversation, { id: conversationId }, { lastMessageAt: new Date() });
  const { id: questionId } = await ctx.db.insert(AssistantMessage, {
    conversationId,
    role: 'USER',
    status: 'DONE',
    content,
  });
  const { id } = await ctx.db.insert(AssistantMessage, {
    conversationId,
    questionId,
    role: 'ASSISTANT',
    status: 'ANSWERING',
    content: '',
  });

  // "This candidate" may be all that the question calls them, and erasure must still find it.
  if (screen.candidate) {
    await keepSources(ctx, questionId, [
      { kind: 'CANDIDATE', id: screen.candidate, permission: 'candidate.read' },
    ]);
  }

  const { stream = true, allowTools = true } = input;
  return {
    receipt: { conversationId, answerId: id },

    // Not a background job: a slow model would hold a worker that scoring needs.
    async afterwards(outside) {
      const answering = answerQuestion(outside, {
        id,
        questionId,
        conversationId,
        content,
        screen,
        stream,
        allowTools,
      });
      if (!stream) await answering;
    },
  };
});

/** Here and not by `@limited`, which would count a replay. */
async function countQuestion(ctx: Context): Promise<void> {
  try {
    await ctx.rateLimits.consume('assistant', userIdOf(ctx));
    await ctx.rateLimits.consume('assistant_daily', userIdOf(ctx));
  } catch (error) {
    if (!(error instanceof ApiError) || !error.retryAfterSeconds) throw error;
    throw quotaExceeded(
      error.code,
      error.message,
      new Date(Date.now() + error.retryAfterSeconds * 1000),
    );
  }
}
