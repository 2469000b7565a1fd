import { Group, Textarea, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  endOfDay,
  FormDialog,
  JobPicker,
  useAction,
  UserPicker,
  useViewer,
} from '../../kit/index.ts';
import { CreateTaskDocument } from './tasks.generated.ts';

interface Props {
  applicationId?: string;
  onClose: () => void;
}

export function NewTaskDialog({ applicationId, onClose }: Props): ReactNode {
  const { user, can } = useViewer();
  const form = useForm({
    initialValues: { title: '', note: '', dueAt: '', assigneeId: user.id, jobId: '' },
    validate: { title: isNotEmpty('Say what is to be done.') },
  });
  const { run } = useAction(CreateTaskDocument, { form, success: 'Task added' });

  return (
    <FormDialog
      title="New task"
      submitLabel="Add task"
      form={form}
      onClose={onClose}
      onSubmit={({ dueAt, jobId, ...rest }) =>
        run({ ...rest, applicationId, jobId: jobId || null, dueAt: endOfDay(dueAt) })
      }
    >
      <TextInput label="What to do" required data-autofocus {...form.getInputProps('title')} />
      <Textarea label="Note" autosize minRows={2} {...form.getInputProps('note')} />
      <Group grow align="flex-start">
        <TextInput label="Due" type="date" {...form.getInputProps('dueAt')} />
        {can('worklist.reassign') && can('user.read') && (
          <UserPicker label="For" current={user} {...form.getInputProps('assigneeId')} />
        )}
      </Group>
      {!applicationId && can('job.read') && (
        <JobPicker
          label="About a job"
          description="For a task about a candidate, add it on their application."
          placeholder="None"
          clearable
          {...form.getInputProps('jobId')}
          value={form.values.jobId || null}
        />
      )}
    </FormDialog>
  );
}
