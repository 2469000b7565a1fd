import { Checkbox, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';

export function NameFields({
  form,
}: {
  form: UseFormReturnType<{ name: string; isShared: boolean }>;
}): ReactNode {
  return (
    <>
      <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
      <Checkbox
        label="Share with colleagues"
        description="They get the question, and see only the figures of their own scope."
        {...form.getInputProps('isShared', { type: 'checkbox' })}
      />
    </>
  );
}
