import type { Company } from './company.ts';

/** Conversations to come back to. The demo has no model, so these are answered without one. */
export async function askTheAssistant({ people: { admin, recruiter } }: Company): Promise<void> {
  const conversations = [
    [recruiter, ['Which jobs are open?', 'Who are the best applicants for the first one?']],
    [recruiter, ['Find candidates who know SQL', 'Only those with 5+ years']],
    [admin, ['Which offers are waiting?']],
    [admin, ['Who is stuck?']],
  ] as const;

  for (const [person, questions] of conversations) {
    const conversationId = await person.mutate('assistantConversationStart', {}, 'conversation');
    for (const content of questions) {
      await person.mutate('assistantMessageSend', { conversationId, content, stream: false });
    }
  }
}
