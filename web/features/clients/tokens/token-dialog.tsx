import { Select, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import { CreateTokenDocument } from './tokens.generated.ts';

interface Props {
  onCreated: (secret: string | null) => void;
  onClose: () => void;
}

const LIFETIMES = [
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: '365', label: 'A year' },
];

export function TokenDialog({ onCreated, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { name: '', lifetimeDays: '30' } });
  const create = useAction(CreateTokenDocument, { form });

  async function submit({ name, lifetimeDays }: typeof form.values): Promise<unknown> {
    const made = await create.run({ name, lifetimeDays: Number(lifetimeDays) });
    if (made) onCreated(made.personalTokenCreate.secret);
    return made;
  }

  return (
    <FormDialog
      title="New personal token"
      submitLabel="Create"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label="What it is for"
        placeholder="Weekly pipeline sheet"
        data-autofocus
        {...form.getInputProps('name')}
      />
      <Select
        label="Expires after"
        data={LIFETIMES}
        allowDeselect={false}
        {...form.getInputProps('lifetimeDays')}
      />
    </FormDialog>
  );
}
