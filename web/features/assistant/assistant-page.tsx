import { ActionIcon, Group, Text, Title, Tooltip, UnstyledButton } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  ConfirmDialog,
  LoadMore,
  RelativeTime,
  useAction,
  usePagedList,
  useUrlFilters,
} from '../../kit/index.ts';
import {
  AssistantConversationsDocument,
  DeleteAssistantConversationDocument,
} from './assistant.generated.ts';
import { Conversation } from './conversation.tsx';
import classes from './assistant.module.css';

export default function AssistantPage(): ReactNode {
  useDocumentTitle('Assistant · TalentFlow');
  const { filters, setFilters } = useUrlFilters({ conversation: '' });
  const list = usePagedList(
    AssistantConversationsDocument,
    {},
    (data) => data.assistantConversations,
  );
  const remove = useAction(DeleteAssistantConversationDocument, {
    success: 'Conversation deleted',
  });
  const [isDeleting, setIsDeleting] = useState(false);

  const id = filters.conversation || null;
  const open = (conversation: string | null): void => setFilters({ conversation });

  async function deleteConversation(): Promise<unknown> {
    const done = await remove.run({ conversationId: filters.conversation });
    if (done) open(null);
    return done;
  }

  return (
    <div className={classes.page}>
      <nav className={classes.history} aria-label="Conversations">
        <Group justify="space-between" className={classes.bar}>
          <Title order={1}>Assistant</Title>
          <AddButton variant="default" size="xs" onClick={() => open(null)}>
            New
          </AddButton>
        </Group>
        <div className={classes.entries}>
          {list.rows.map((row) => (
            <UnstyledButton
              key={row.id}
              className={classes.entry}
              aria-current={row.id === id}
              onClick={() => open(row.id)}
            >
              <Text truncate>{row.title ?? 'Empty conversation'}</Text>
              <Text c="dimmed" size="xs">
                <RelativeTime value={row.lastMessageAt} />
              </Text>
            </UnstyledButton>
          ))}
          {!list.isLoading && list.rows.length === 0 && (
            <Text c="dimmed" p="xs">
              {list.error
                ? 'Your conversations could not be read.'
                : 'Your conversations will be here. Only you can read them.'}
            </Text>
          )}
          <LoadMore list={list} />
        </div>
      </nav>

      <div className={classes.current}>
        <Group className={classes.bar} wrap="nowrap">
          <Text fw={600} truncate flex={1}>
            {id ? list.rows.find((row) => row.id === id)?.title : 'New conversation'}
          </Text>
          {id && (
            <Tooltip label="Delete conversation">
              <ActionIcon aria-label="Delete conversation" onClick={() => setIsDeleting(true)}>
                <IconTrash size={16} />
              </ActionIcon>
            </Tooltip>
          )}
        </Group>
        <Conversation id={id} onStart={open} />
      </div>

      {isDeleting && (
        <ConfirmDialog
          title="Delete this conversation?"
          submitLabel="Delete"
          isDestructive
          onConfirm={deleteConversation}
          onClose={() => setIsDeleting(false)}
        >
          You will not be able to open it again. The audit log keeps which look-ups were made.
        </ConfirmDialog>
      )}
    </div>
  );
}
