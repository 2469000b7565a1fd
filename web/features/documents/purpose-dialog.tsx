import { TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog } from '../../kit/index.ts';

interface Props {
  downloadUrl: string;
  onClose: () => void;
}

export function PurposeDialog({ downloadUrl, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: { purpose: '' },
    validate: { purpose: isNotEmpty('Say what it is for.') },
  });

  async function download(values: typeof form.values): Promise<boolean> {
    location.assign(`${downloadUrl}?${new URLSearchParams(values)}`);
    return true;
  }

  return (
    <FormDialog
      title="Download for a purpose"
      submitLabel="Download"
      form={form}
      onSubmit={download}
      onClose={onClose}
    >
      <TextInput
        label="Purpose"
        description="It is written to the audit log, beside the download."
        placeholder="Such as a right-to-work check"
        maxLength={200}
        data-autofocus
        {...form.getInputProps('purpose')}
      />
    </FormDialog>
  );
}
