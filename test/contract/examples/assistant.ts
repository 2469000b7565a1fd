import { ask } from '../../kit/assistant.ts';

export const mutations = {
  assistantConversationStart: () => ({}),
  assistantConversationDelete: async ({ admin }) => ({
    conversationId: (await ask(admin, 'Help')).conversationId,
  }),
  assistantMessageSend: () => ({ content: 'Which jobs are open?', stream: false }),
  assistantMessageRate: async ({ admin }) => ({
    messageId: (await ask(admin, 'Help')).id,
    rating: 'UP',
  }),
};
