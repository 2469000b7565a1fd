import { SegmentedControl, Select } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  dayAt,
  EmptyState,
  endOfDay,
  FilterBar,
  filterOn,
  Page,
  PageHeader,
  usePagedList,
  UserPicker,
  useShortcut,
  useUrlFilters,
  useViewer,
} from '../../kit/index.ts';
import { NewTaskDialog } from './new-task-dialog.tsx';
import { TaskTable } from './task-table.tsx';
import { TasksDocument } from './tasks.generated.ts';

const WHOSE = [
  { value: 'mine', label: 'Mine' },
  { value: 'others', label: 'Other people’s' },
];

const VIEWS = [
  { value: 'open', label: 'Open' },
  { value: 'due', label: 'Due by today' },
  { value: 'closed', label: 'Closed' },
];

const ORIGINS = [
  { value: 'MANUAL', label: 'Added by hand' },
  { value: 'RULE', label: 'Raised by a rule' },
  { value: 'AI_SUGGESTION', label: 'Suggested by AI' },
] as const;

export default function TasksPage(): ReactNode {
  const { can } = useViewer();
  const [tonight] = useState(() => endOfDay(dayAt(Date.now())));
  const dialog = useUrlFilters({ new: '' });
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters({
    whose: 'mine',
    show: 'open',
    origin: '',
    person: '',
  });

  const mine = filters.whose === 'mine';
  const isClosed = filters.show === 'closed';
  const list = usePagedList(
    TasksDocument,
    {
      filter: {
        mine,
        assigneeId: (!mine && filters.person) || null,
        status: isClosed ? ['DONE', 'CANCELLED'] : ['OPEN'],
        dueBefore: filters.show === 'due' ? tonight : null,
        origin: ORIGINS.find(({ value }) => value === filters.origin)?.value,
      },
      sort: isClosed ? 'RECENT' : 'DUE_ASC',
    },
    (data) => data.tasks,
  );

  return (
    <Page>
      <PageHeader
        title="Tasks"
        actions={
          can('worklist.create') && <NewTask onOpen={() => dialog.setFilters({ new: 'yes' })} />
        }
      />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SegmentedControl aria-label="Whose" data={WHOSE} {...bind('whose')} />
        <Select aria-label="Show" allowDeselect={false} data={VIEWS} {...bind('show')} />
        <Select data={ORIGINS} {...filterOn('Origin', bind('origin'))} />
        {!mine && can('user.read') && <UserPicker {...filterOn('Person', bind('person'))} />}
      </FilterBar>
      <TaskTable
        label="Tasks"
        list={list}
        showsAssignee={!mine}
        isClosed={isClosed}
        empty={
          <EmptyState
            icon={IconChecklist}
            title={isFiltered ? 'No tasks match' : 'Nothing needs you'}
            description={
              mine
                ? 'Scorecards, approvals and stalled candidates appear here, and close when the work is done.'
                : 'You see the tasks of people who report to you, and those that you gave to others.'
            }
          />
        }
      />
      {dialog.isFiltered && can('worklist.create') && (
        <NewTaskDialog onClose={dialog.clearFilters} />
      )}
    </Page>
  );
}

function NewTask({ onOpen }: { onOpen: () => void }): ReactNode {
  useShortcut('c', 'New task', onOpen);

  return <AddButton onClick={onOpen}>New task</AddButton>;
}
