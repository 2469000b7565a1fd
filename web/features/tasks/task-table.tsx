import { ActionIcon, Menu, Text } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import {
  type Column,
  DataTable,
  lazy,
  type PagedList,
  Person,
  RelativeTime,
  useGo,
} from '../../kit/index.ts';
import { Due, TaskSummary, useComplete } from './task-summary.tsx';
import type { TaskLineFragment as Task } from './tasks.generated.ts';

// The table is on the home page, which would otherwise load the forms and pickers too.
const ReassignDialog = lazy(() => import('./reassign-dialog.tsx'));

const TASK: Column<Task> = { header: 'Task', cell: (task) => <TaskSummary task={task} /> };

const ABOUT: Column<Task> = {
  header: 'About',
  width: '26%',
  isSecondary: true,
  cell: ({ rule, application, job }) => (
    <Text c="dimmed" lineClamp={1}>
      {[!rule && application?.candidate?.displayName, (!rule || application) && job?.title]
        .filter(Boolean)
        .join(' · ')}
    </Text>
  ),
};

const ASSIGNEE: Column<Task> = {
  header: 'For',
  width: 190,
  cell: ({ assignee }) => <Person name={assignee.displayName} />,
};

const OPEN: Column<Task>[] = [
  { header: 'Due', width: 120, align: 'right', cell: (task) => <Due task={task} /> },
  { header: 'Actions', width: 48, isHeaderHidden: true, cell: (task) => <Actions task={task} /> },
];

const CLOSED: Column<Task>[] = [
  {
    header: 'Outcome',
    cell: ({ status, closedBy }) =>
      status === 'DONE'
        ? `Done${closedBy ? ` by ${closedBy.displayName}` : ''}`
        : 'No longer needed',
  },
  {
    header: 'Closed',
    align: 'right',
    isSecondary: true,
    cell: ({ closedAt }) => closedAt && <RelativeTime value={closedAt} />,
  },
];

interface Props {
  label: string;
  list: { rows: Task[] } & Partial<PagedList<Task>>;
  empty: ReactNode;
  showsAssignee?: boolean;
  isClosed?: boolean;
}

export function TaskTable({ showsAssignee, isClosed, ...table }: Props): ReactNode {
  const go = useGo();
  const columns = [
    TASK,
    ABOUT,
    ...(showsAssignee ? [ASSIGNEE] : []),
    ...(isClosed ? CLOSED : OPEN),
  ];

  return <DataTable {...table} columns={columns} onOpen={({ path }) => path && go(path)} />;
}

function Actions({ task }: { task: Task }): ReactNode {
  const [isReassigning, setIsReassigning] = useState(false);
  const { complete } = useComplete(task);
  if (!task.viewerCanComplete && !task.viewerCanReassign) return null;

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon aria-label={`Actions: ${task.title}`}>
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {task.viewerCanComplete && <Menu.Item onClick={complete}>Mark as done</Menu.Item>}
          {task.viewerCanReassign && (
            <Menu.Item onClick={() => setIsReassigning(true)}>Reassign…</Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      <Suspense>
        {isReassigning && <ReassignDialog task={task} onClose={() => setIsReassigning(false)} />}
      </Suspense>
    </>
  );
}
