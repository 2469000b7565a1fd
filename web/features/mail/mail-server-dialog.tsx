import { PasswordInput, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, useAction } from '../../kit/index.ts';
import { ConfigureMailServerDocument, type MailServerSettingsFragment } from './mail.generated.ts';
import { ServerFields } from './server-fields.tsx';

interface Props {
  server: MailServerSettingsFragment | null;
  onClose: () => void;
}

export function MailServerDialog({ server, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: {
      host: server?.host ?? '',
      port: server?.port ?? 587,
      security: server?.security ?? 'STARTTLS',
      username: server?.username ?? '',
      password: '',
      fromName: server?.fromName ?? '',
      fromAddress: server?.fromAddress ?? '',
    },
  });
  const save = useAction(ConfigureMailServerDocument, { form, success: 'Saved. Now send a test.' });

  return (
    <FormDialog
      title="Mail server"
      submitLabel="Save"
      size="lg"
      form={form}
      onClose={onClose}
      onSubmit={(values) => save.run({ ...values, port: Number(values.port) })}
    >
      <ServerFields protocol="SMTP" form={form} isFirst />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="User name" autoComplete="off" {...form.getInputProps('username')} />
        <PasswordInput
          label="Password"
          autoComplete="new-password"
          placeholder={server?.username ? 'Leave empty to keep the saved one' : undefined}
          {...form.getInputProps('password')}
        />
        <TextInput
          label="Sender’s name"
          placeholder="Example Careers"
          {...form.getInputProps('fromName')}
        />
        <TextInput
          label="Sender’s address"
          type="email"
          placeholder="careers@example.com"
          {...form.getInputProps('fromAddress')}
        />
      </SimpleGrid>
    </FormDialog>
  );
}
