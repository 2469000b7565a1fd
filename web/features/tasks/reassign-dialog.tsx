import { Text } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, useAction, UserPicker } from '../../kit/index.ts';
import { ReassignTaskDocument, type TaskLineFragment } from './tasks.generated.ts';

interface Props {
  task: TaskLineFragment;
  onClose: () => void;
}

export default function ReassignDialog({ task, onClose }: Props): ReactNode {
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
