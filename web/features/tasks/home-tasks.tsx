import { useQuery } from '@apollo/client/react';
import { Anchor, Group, Paper, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { plural, Section, usePagedList } from '../../kit/index.ts';
import { TaskTable } from './task-table.tsx';
import { TaskCountsDocument, TasksDocument } from './tasks.generated.ts';

export default function HomeTasks(): ReactNode {
  const counts = useQuery(TaskCountsDocument).data?.taskCounts;
  const list = usePagedList(
    TasksDocument,
    { first: 8, filter: { mine: true, status: ['OPEN'] }, sort: 'PRESSING' },
    (data) => data.tasks,
  );
  const overdue = counts?.overdue ? `, ${counts.overdue} overdue` : '';

  return (
    <Section
      title="Needs you"
      description={counts?.open ? `${plural(counts.open, 'task')}${overdue}` : null}
      actions={
        <Anchor component={Link} to="/tasks">
          All tasks
        </Anchor>
      }
    >
      <TaskTable
        label="Needs you"
        list={{ ...list, hasMore: false }}
        empty={
          <Paper withBorder p="md">
            <Group gap="xs" c="dimmed">
              <IconCircleCheck size={18} aria-hidden />
              <Text>Nothing needs you now.</Text>
            </Group>
          </Paper>
        }
      />
    </Section>
  );
}
