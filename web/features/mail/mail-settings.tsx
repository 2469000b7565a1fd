import { useQuery } from '@apollo/client/react';
import { Button, Group, Stack } from '@mantine/core';
import { IconMailOff } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  ConfirmDialog,
  EmptyState,
  Fact,
  Facts,
  Page,
  PageHeader,
  QueryState,
  RelativeTime,
  useAction,
} from '../../kit/index.ts';
import { MailServerDialog } from './mail-server-dialog.tsx';
import { MailSettingsDocument, RemoveMailServerDocument } from './mail.generated.ts';
import { ENCRYPTIONS } from './server-fields.tsx';
import { TestMailButton } from './test-mail-button.tsx';

export default function MailSettings(): ReactNode {
  const query = useQuery(MailSettingsDocument);
  const server = query.data?.mailServer ?? null;
  const [dialog, setDialog] = useState<'edit' | 'remove' | null>(null);
  const close = (): void => setDialog(null);

  const remove = useAction(RemoveMailServerDocument, { success: 'Mail no longer goes out.' });

  return (
    <Page width="narrow">
      <PageHeader
        title="Outgoing mail"
        description="Invitations, sign-in links, notifications and messages to candidates."
      />
      {!query.data && <QueryState query={query} />}
      {query.data && !server && (
        <EmptyState
          icon={IconMailOff}
          title="Mail is not being sent"
          description="Messages are kept in an outbox folder on the server and reach nobody. They are not sent later."
        >
          <Button onClick={() => setDialog('edit')}>Set up a mail server</Button>
        </EmptyState>
      )}
      {server && (
        <Stack>
          <Facts>
            <Fact label="Server">{`${server.host}, port ${server.port}`}</Fact>
            <Fact label="Encryption">
              {ENCRYPTIONS.find(({ value }) => value === server.security)?.label}
            </Fact>
            <Fact label="User name">{server.username}</Fact>
            <Fact label="Sender">{`${server.fromName} <${server.fromAddress}>`}</Fact>
            <Fact label="Test passed">
              {server.testedAt ? <RelativeTime value={server.testedAt} /> : 'Not yet'}
            </Fact>
          </Facts>
          <Group gap="xs">
            <TestMailButton
              address={query.data?.myEmail ?? ''}
              variant={server.testedAt ? 'default' : 'filled'}
            />
            <Button variant="default" onClick={() => setDialog('edit')}>
              Edit
            </Button>
            <Button variant="subtle" color="red" onClick={() => setDialog('remove')}>
              Remove
            </Button>
          </Group>
        </Stack>
      )}
      {dialog === 'edit' && <MailServerDialog server={server} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title="Stop sending mail?"
          submitLabel="Remove server"
          isDestructive
          onClose={close}
          onConfirm={() => remove.run({})}
        >
          Nobody will get invitations, sign-in links or messages until a server is set up again.
        </ConfirmDialog>
      )}
    </Page>
  );
}
