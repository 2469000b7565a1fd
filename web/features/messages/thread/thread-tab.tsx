import { useQuery } from '@apollo/client/react';
import { Alert, Button, Stack } from '@mantine/core';
import { IconMail, IconMailOff } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { EmptyState, LockedState, QueryState, Section, Slot } from '../../../kit/index.ts';
import { ComposeDialog } from '../compose/compose-dialog.tsx';
import { isLeaving } from '../status-badge.tsx';
import { MessageCard } from './message-card.tsx';
import {
  MessageProgressDocument,
  ThreadDocument,
  type ThreadMessageFragment,
} from './thread.generated.ts';

interface Props {
  candidateId: string;
  /** Narrows the thread to one application. */
  applicationId?: string;
}

export default function ThreadTab({ candidateId, applicationId }: Props): ReactNode {
  const query = useQuery(ThreadDocument, { variables: { id: candidateId } });
  const [writing, setWriting] = useState<{ answers?: ThreadMessageFragment } | null>(null);
  const candidate = query.data?.candidate;

  // Statuses alone, since each reading of the thread itself is an audit event.
  useQuery(MessageProgressDocument, {
    variables: { filter: { candidateId } },
    skip: !candidate?.messages?.some(isLeaving),
    pollInterval: 1500,
  });

  if (!candidate) return <QueryState query={query} what="candidate" />;
  if (!candidate.messages) return <LockedState />;

  const { recipients } = candidate;
  const messages = candidate.messages.filter(
    ({ application }) => !applicationId || application?.id === applicationId,
  );
  const topicId = writing?.answers ? (writing.answers.application?.id ?? 'none') : applicationId;
  const topics = candidate.applications
    .filter(({ id, canWrite }) => canWrite && id === (topicId ?? id))
    .map(({ id, job, status }) => ({
      id,
      title: job?.title ?? 'A job',
      isRejected: status.key === 'rejected',
    }));

  const isReachable = recipients?.some(({ obstacle }) => !obstacle);
  const canWrite = isReachable && (!applicationId || topics.length > 0);

  return (
    <Section
      title="Messages"
      actions={
        canWrite && (
          <Button variant="default" onClick={() => setWriting({})}>
            Write a message
          </Button>
        )
      }
    >
      {recipients && !isReachable && (
        <Alert color="gray" role="note" icon={<IconMailOff size={16} />} py="xs">
          {recipients[0]?.obstacle ?? 'This candidate has no e-mail address.'} Nothing can be sent.
        </Alert>
      )}
      {canWrite && applicationId && <Slot name="messageThread" props={{ applicationId }} />}
      {messages.length === 0 && (
        <EmptyState
          icon={IconMail}
          title="No messages yet"
          description="What is sent to this candidate appears here, with their replies."
        />
      )}
      <Stack gap="sm">
        {messages.toReversed().map((message) => (
          <MessageCard
            key={message.id}
            message={message}
            candidateName={candidate.displayName}
            showsJob={!applicationId}
            canWrite={!!isReachable && message.canSend}
            onReply={() => setWriting({ answers: message })}
          />
        ))}
      </Stack>
      {writing && (
        <ComposeDialog
          candidateId={candidateId}
          topics={topics}
          isTopicOpen={!topicId}
          answers={writing.answers}
          onClose={() => setWriting(null)}
        />
      )}
    </Section>
  );
}
