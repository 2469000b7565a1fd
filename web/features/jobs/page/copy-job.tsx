import { Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DepartmentPicker, FormDialog, useAction, useGo } from '../../../kit/index.ts';
import { CopyJobDocument, type JobHeadingFragment } from './job-page.generated.ts';

export function CopyJob({
  job,
  onClose,
}: {
  job: JobHeadingFragment;
  onClose: () => void;
}): ReactNode {
  const go = useGo();
  const form = useForm({ initialValues: { title: job.title, departmentId: job.department.id } });
  const copy = useAction(CopyJobDocument, {
    form,
    fieldFor: (path) => path.replace('content.', ''),
    success: 'This is the copy.',
    refetch: false,
  });

  async function copyAndGo(values: typeof form.values): Promise<boolean> {
    const made = (await copy.run({ jobId: job.id, ...values }))?.jobCopy.job;
    if (made) go(`/jobs/${made.id}`);
    return Boolean(made);
  }

  return (
    <FormDialog
      title="Copy job"
      submitLabel="Make the copy"
      form={form}
      onClose={onClose}
      onSubmit={copyAndGo}
    >
      <Text>The copy is a draft with the same text, pay and requirements.</Text>
      <TextInput label="Title" data-autofocus {...form.getInputProps('title')} />
      <DepartmentPicker forJob label="Department" {...form.getInputProps('departmentId')} />
    </FormDialog>
  );
}
