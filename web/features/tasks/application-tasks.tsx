import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  type ApplicationProps,
  ErrorState,
  LoadMore,
  Section,
  usePagedList,
  useViewer,
} from '../../kit/index.ts';
import { NewTaskDialog } from './new-task-dialog.tsx';
import { Due, TaskSummary } from './task-summary.tsx';
import { TasksDocument } from './tasks.generated.ts';

export default function ApplicationTasks({ applicationId }: ApplicationProps): ReactNode {
  const canAdd = useViewer().can('worklist.create');
  const [isAdding, setIsAdding] = useState(false);
  const list = usePagedList(
    TasksDocument,
    { filter: { applicationId, status: ['OPEN'] } },
    (data) => data.tasks,
  );
  if (list.rows.length === 0 && !canAdd) return null;

  return (
    <Section
      title="Tasks"
      actions={
        canAdd && (
          <Button variant="default" size="compact-sm" onClick={() => setIsAdding(true)}>
            New task
          </Button>
        )
      }
    >
      {list.error ? <ErrorState error={list.error} onRetry={list.refetch} /> : null}
      {list.rows.map((task) => (
        <TaskSummary key={task.id} task={task}>
          <Text size="xs" c="dimmed">
            {task.assignee.displayName} · <Due task={task} />
          </Text>
        </TaskSummary>
      ))}
      <LoadMore list={list} />
      {isAdding && (
        <NewTaskDialog applicationId={applicationId} onClose={() => setIsAdding(false)} />
      )}
    </Section>
  );
}
