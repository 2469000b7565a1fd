import { Anchor, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatDateTime, PersonAvatar, RelativeTime, useAction } from '../../../kit/index.ts';
import { isScheduled, StatusBadge } from '../status-badge.tsx';
import { MessageBody } from './message-body.tsx';
import {
  CancelMessageDocument,
  ResendMessageDocument,
  type ThreadMessageFragment,
} from './thread.generated.ts';

interface Props {
  message: ThreadMessageFragment;
  candidateName: string;
  showsJob: boolean;
  canWrite: boolean;
  onReply: () => void;
}

export function MessageCard({
  message,
  candidateName,
  showsJob,
  canWrite,
  onReply,
}: Props): ReactNode {
  const { id: messageId, status, address, body, sendAt, application, batch } = message;
  const cancel = useAction(CancelMessageDocument, { success: 'The message will not be sent.' });
  const resend = useAction(ResendMessageDocument);

  const isReply = status === 'RECEIVED';
  const author = isReply ? candidateName : (message.sentBy?.displayName ?? 'TalentFlow');
  const facts = [
    address && `${isReply ? 'From' : 'To'} ${address}`,
    showsJob && application?.job?.title,
    batch?.name,
  ];
  const note =
    sendAt && isScheduled(message)
      ? `Goes out on ${formatDateTime(sendAt)}.`
      : message.failureReason;

  const button = { size: 'xs', variant: 'default' };
  const action =
    (status === 'QUEUED' && message.canSend && (
      <Button {...button} loading={cancel.isPending} onClick={() => void cancel.run({ messageId })}>
        Cancel send
      </Button>
    )) ||
    (canWrite && typeof body === 'string' && message.isResendable && (
      <Button {...button} loading={resend.isPending} onClick={() => void resend.run({ messageId })}>
        Resend
      </Button>
    )) ||
    (canWrite && typeof body === 'string' && isReply && (
      <Button {...button} onClick={onReply}>
        Reply
      </Button>
    ));

  return (
    <Paper component="article" withBorder p="md" bg={isReply ? 'var(--app-sunken)' : undefined}>
      <Stack gap="xs">
        <Group gap="xs" align="flex-start">
          <PersonAvatar name={author} size={32} />
          <Stack gap={0} flex={1} miw={160}>
            <Text fw={500}>{author}</Text>
            <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
              {facts.filter(Boolean).join(' · ')}
            </Text>
          </Stack>
          <StatusBadge message={message} />
          <Text size="xs" c="dimmed" mt={2}>
            <RelativeTime value={message.sentAt ?? message.createdAt} />
          </Text>
        </Group>
        {typeof body === 'string' ? (
          <>
            <Text fw={600} dir="auto">
              {message.subject}
            </Text>
            <MessageBody text={body} />
          </>
        ) : (
          <Text c="dimmed">This is about something that you do not have access to.</Text>
        )}
        {message.attachments?.map(({ filename, downloadUrl }, index) => (
          <Group key={index} gap={4} wrap="nowrap">
            <IconPaperclip size={14} aria-hidden />
            {downloadUrl ? (
              <Anchor href={downloadUrl} size="sm">
                {filename}
              </Anchor>
            ) : (
              <Text size="sm">{filename}</Text>
            )}
          </Group>
        ))}
        {(note || action) && (
          <Group justify="space-between" gap="xs">
            <Text size="sm" c="dimmed">
              {note}
            </Text>
            {action}
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
