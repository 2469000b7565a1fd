import { useQuery } from '@apollo/client/react';
import { IconPlugOff } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { client, EmptyState, QueryState, useAction } from '../../kit/index.ts';
import { Answer } from './answer.tsx';
import {
  AskAssistantDocument,
  AssistantCapabilitiesDocument,
  AssistantConversationDocument,
  AssistantConversationsDocument,
  type AssistantScreenContextInput,
} from './assistant.generated.ts';
import { Composer } from './composer.tsx';
import { Examples } from './examples.tsx';
import classes from './assistant.module.css';

interface Props {
  /** Null until the first question starts one. */
  id: string | null;
  onStart: (id: string) => void;
  subject?: AssistantScreenContextInput;
  /** Sent as soon as it is given. */
  question?: string;
  onQuestionTaken?: () => void;
}

export function Conversation({
  id,
  onStart,
  subject,
  question,
  onQuestionTaken,
}: Props): ReactNode {
  const offered = useQuery(AssistantCapabilitiesDocument);
  const query = useQuery(AssistantConversationDocument, { variables: { id: id ?? '' }, skip: !id });
  const send = useAction(AskAssistantDocument, { refetch: false });

  const capabilities = offered.data?.assistantCapabilities;
  const messages = id ? query.data?.assistantConversation?.messages : [];
  const isBusy = send.isPending || messages?.at(-1)?.isFinished === false;

  async function ask(content: string): Promise<boolean> {
    if (isBusy) return false;

    const sent = await send.run({ conversationId: id, content, screenContext: subject });
    const conversation = sent?.assistantMessageSend.conversation;
    if (!conversation) return false;

    onStart(conversation.id);
    void client.refetchQueries({
      include: 'active',
      onQueryUpdated: ({ query: one }) => one === AssistantConversationsDocument,
    });
    return true;
  }

  const askGiven = useEffectEvent((given: string) => {
    onQuestionTaken?.();
    void ask(given);
  });
  useEffect(() => {
    if (question && !isBusy) askGiven(question);
  }, [question, isBusy]);

  function body(): ReactNode {
    if (!messages) return <QueryState query={query} />;
    if (messages.length > 0) {
      return messages.map((message, index) =>
        message.role === 'USER' ? (
          <p key={message.id} className={classes.question}>
            {message.content}
          </p>
        ) : (
          <Answer
            key={message.id}
            answer={message}
            onChoose={index === messages.length - 1 ? ask : undefined}
          />
        ),
      );
    }
    if (!capabilities) return <QueryState query={offered} />;
    if (capabilities.isEnabled)
      return (
        <Examples
          capabilities={capabilities}
          about={subject?.subjectType ?? undefined}
          onAsk={ask}
        />
      );
    return (
      <EmptyState
        icon={IconPlugOff}
        title="The assistant is switched off"
        description="An administrator can switch it on again."
      />
    );
  }

  return (
    <>
      <div className={classes.scroller}>
        <div className={classes.messages} role="log" aria-label="Conversation" aria-busy={isBusy}>
          {body()}
        </div>
      </div>
      {capabilities?.isEnabled !== false && (
        <Composer
          conversationId={id}
          about={subject?.subjectType ?? undefined}
          isBusy={isBusy}
          onAsk={ask}
        />
      )}
    </>
  );
}
