import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { endLostAnswers } from './answers/answer-question.ts';
import { capabilitiesOf } from './capabilities.ts';
import { deleteConversation, rateMessage, startConversation } from './edit-conversation.ts';
import { conversations, messages } from './entities.ts';
import {
  confidenceNoteOf,
  firstQuestionOf,
  isOutOfReach,
  listConversations,
  messagesOf,
  modelRunOf,
  unlessWithheld,
} from './queries.ts';
import { sendMessage } from './send-message.ts';
import { offerTools, runToolForProgram } from './serve-mcp.ts';

export const assistantFeature: Feature<Resolvers> = {
  resources: [conversations, messages],
  procedures: [offerTools, runToolForProgram],
  routines: [endLostAnswers],

  resolvers: {
    Query: {
      assistantConversations: (_, args, ctx) => listConversations(ctx, args),
      assistantConversation: (_, { id }, ctx) => conversations.load(ctx, id),
      assistantMessage: (_, { id }, ctx) => messages.load(ctx, id),
      assistantCapabilities: (_, __, ctx) => capabilitiesOf(ctx),
    },
    Mutation: {
      assistantConversationStart: startConversation,
      assistantConversationDelete: deleteConversation,
      assistantMessageSend: sendMessage,
      assistantMessageRate: rateMessage,
    },
    AssistantConversation: {
      title: async ({ id, title }, _, ctx) => title ?? (await firstQuestionOf(ctx, id))?.text,
      messages: ({ id }, _, ctx) => messagesOf(ctx, id),
    },
    AssistantMessage: {
      isFinished: ({ status }) => status !== 'ANSWERING',
      isWithheld: (message, _, ctx) => isOutOfReach(ctx, message),
      content: unlessWithheld('content', ''),
      citations: unlessWithheld('citations', []),
      toolInvocations: unlessWithheld('toolInvocations', []),
      choices: unlessWithheld('choices', []),
      confidenceNote: (message, _, ctx) => confidenceNoteOf(ctx, message),
      modelId: async (message, _, ctx) => (await modelRunOf(ctx, message))?.model,
      modelVersion: async (message, _, ctx) => (await modelRunOf(ctx, message))?.modelVersion,
      promptTemplateVersion: async (message, _, ctx) =>
        (await modelRunOf(ctx, message))?.promptVersionNo?.toString(),
      async tokenUsage(message, _, ctx) {
        const run = await modelRunOf(ctx, message);
        return run && { input: run.inputTokens, output: run.outputTokens };
      },
    },
  },
};
