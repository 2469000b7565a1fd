import { Anchor, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  DepartmentPicker,
  FormDialog,
  MailNotice,
  RolePicker,
  useAction,
  useGo,
  useViewer,
} from '../../../kit/index.ts';
import { InvitePersonDocument } from './people.generated.ts';

interface Values {
  displayName: string;
  email: string;
  jobTitle: string;
  departmentId: string | null;
  roles: { roleKey: string | null; scopeId: string | null }[];
}

const NO_ROLE = { roleKey: null, scopeId: null };

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const go = useGo();
  const { can } = useViewer();
  const form = useForm<Values>({
    initialValues: {
      displayName: '',
      email: '',
      jobTitle: '',
      departmentId: null,
      roles: [NO_ROLE],
    },
  });
  const invite = useAction(InvitePersonDocument, { form, refetch: false });

  async function submit(values: Values): Promise<null> {
    const roles = values.roles.flatMap(({ roleKey, scopeId }) =>
      roleKey ? ({ roleKey, scopeId, scopeType: scopeId ? 'DEPARTMENT' : 'GLOBAL' } as const) : [],
    );

    const userId = (await invite.run({ ...values, roles }))?.userInvite.user?.id;
    if (userId) go(`/people/${userId}`, { replace: true });
    return null;
  }

  return (
    <FormDialog
      title="Invite a colleague"
      submitLabel="Invite"
      size="lg"
      form={form}
      onClose={onClose}
      onSubmit={submit}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          data-autofocus
          label="Name"
          autoComplete="off"
          {...form.getInputProps('displayName')}
        />
        <TextInput
          label="Work e-mail"
          type="email"
          autoComplete="off"
          {...form.getInputProps('email')}
        />
        <TextInput label="Job title" placeholder="Optional" {...form.getInputProps('jobTitle')} />
        <DepartmentPicker
          label="Department"
          placeholder="Optional"
          clearable
          {...form.getInputProps('departmentId')}
        />
      </SimpleGrid>
      {can('role.assign') && can('role.read') && (
        <Stack gap="xs" align="stretch">
          {form.values.roles.map((_, index) => (
            <SimpleGrid key={index} cols={{ base: 1, xs: 2 }}>
              <RolePicker
                label={index === 0 ? 'Role' : `Role ${index + 1}`}
                placeholder="None yet"
                {...form.getInputProps(`roles.${index}.roleKey`)}
              />
              <DepartmentPicker
                label="Applies to"
                placeholder="The whole workspace"
                clearable
                {...form.getInputProps(`roles.${index}.scopeId`)}
              />
            </SimpleGrid>
          ))}
          <Anchor
            component="button"
            type="button"
            size="xs"
            w="fit-content"
            onClick={() => form.insertListItem('roles', NO_ROLE)}
          >
            Add another role
          </Anchor>
        </Stack>
      )}
      <MailNotice>The invitation will not be sent, but you can copy its link next.</MailNotice>
    </FormDialog>
  );
}
