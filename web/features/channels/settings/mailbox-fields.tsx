import { PasswordInput, SimpleGrid, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { ServerFields } from '../../mail/server-fields.tsx';
import type { ChannelValues } from './channel-form.ts';

interface Props {
  kind: 'IMAP' | 'GRAPH';
  form: UseFormReturnType<ChannelValues>;
  isSaved: boolean;
}

export function MailboxFields({ kind, form, isSaved }: Props): ReactNode {
  const isImap = kind === 'IMAP';

  return (
    <>
      {isImap ? (
        <ServerFields protocol="IMAP" form={form} />
      ) : (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput
            label="Mailbox"
            type="email"
            placeholder="jobs@example.com"
            {...form.getInputProps('mailbox')}
          />
          <TextInput label="Directory (tenant) ID" {...form.getInputProps('tenantId')} />
        </SimpleGrid>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label={isImap ? 'User name' : 'Application (client) ID'}
          autoComplete="off"
          {...form.getInputProps(isImap ? 'username' : 'clientId')}
        />
        <PasswordInput
          label={isImap ? 'Password' : 'Client secret'}
          autoComplete="new-password"
          placeholder={isSaved ? 'Leave empty to keep it' : undefined}
          {...form.getInputProps('secret')}
        />
        <TextInput label="Folder" {...form.getInputProps('folder')} />
        <TextInput label="Read mail from" type="date" {...form.getInputProps('readFrom')} />
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        {!isImap && 'The app needs the application permission Mail.Read. '}
        The folder is read every minute. Nothing in it is marked, moved or deleted.
      </Text>
    </>
  );
}
