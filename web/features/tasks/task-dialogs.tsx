import { Group, Text, Textarea, TextInput } from '@mantine/core';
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
import {
  CreateTaskDocument,
  ReassignTaskDocument,
  type TaskLineFragment,
} from './tasks.generated.ts';

interface NewTaskProps {
  applicationId?: string;
  onClose: () => void;
}

export function NewTaskDialog({ applicationId, onClose }: NewTaskProps): ReactNode {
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

interface ReassignProps {
  task: TaskLineFragment;
  onClose: () => void;
}

export function ReassignDialog({ task, onClose }: ReassignProps): ReactNode {
  const form = useForm({
    initialValues: { assigneeId: '' },
    validate: { assigneeId: isNotEmpty('Choose a colleague.') },
  });
  const { run } = useAction(ReassignTaskDocument, { form, success: 'Task reassigned' });

  return (
    <FormDialog
      title="Reassign task"
      submitLabel="Reassign"
      form={form}
      onClose={onClose}
      onSubmit={({ assigneeId }) =>
        run({ taskId: task.id, expectedVersion: task.version, assigneeId })
      }
    >
      <Text>{task.title}</Text>
      <UserPicker label="Give it to" data-autofocus {...form.getInputProps('assigneeId')} />
    </FormDialog>
  );
}
