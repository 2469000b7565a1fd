import { useQuery } from '@apollo/client/react';
import { Badge, Text, TextInput } from '@mantine/core';
import { IconUsersGroup } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  EmptyState,
  endOfDay,
  FilterBar,
  Page,
  PageHeader,
  Person,
  Slot,
  startOfDay,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { HandOver } from './hand-over.tsx';
import { roleLines, stageLine } from './summaries.ts';
import { type WorkloadFragment, WorkloadsDocument } from './workload.generated.ts';

type Load = WorkloadFragment & { id: string };

const COLUMNS: Column<Load>[] = [
  {
    header: 'Person',
    cell: ({ user }) => <Person name={user.displayName} picture={user.avatarUrl} />,
  },
  {
    header: 'Works as',
    cell: (load) => roleLines(load).map((line) => <div key={line}>{line}</div>),
  },
  { header: 'Applicants', align: 'right', cell: ({ applicationCount }) => applicationCount },
  {
    header: 'By stage',
    isSecondary: true,
    cell: (load) => <Text c="dimmed">{stageLine(load)}</Text>,
  },
  {
    header: 'Overdue',
    align: 'right',
    cell: ({ overdueCount }) => (overdueCount > 0 ? <Badge color="red">{overdueCount}</Badge> : 0),
  },
];

const HAND_OVER: Column<Load> = {
  header: 'Actions',
  isHeaderHidden: true,
  align: 'right',
  cell: (load) => <HandOver load={load} />,
};

const WINDOW = [
  { name: 'from', label: 'Assigned between' },
  { name: 'to', label: 'and' },
] as const;

export default function WorkloadPage(): ReactNode {
  const { can } = useViewer();
  const { filters, setFilters, clearFilters, isFiltered } = useUrlFilters({ from: '', to: '' });
  const { data, loading, error } = useQuery(WorkloadsDocument, {
    variables: { from: startOfDay(filters.from), to: endOfDay(filters.to) },
  });
  const rows = data?.workloads.map((load) => ({ ...load, id: load.user.id })) ?? [];

  return (
    <Page>
      <PageHeader title="Team" description="Who has what on, across the jobs that you can see." />
      <FilterBar onClear={isFiltered && clearFilters}>
        {WINDOW.map(({ name, label }) => (
          <TextInput
            key={name}
            type="date"
            label={label}
            styles={{
              root: { display: 'flex', alignItems: 'center', gap: 8 },
              label: { margin: 0 },
            }}
            value={filters[name]}
            onChange={({ target }) => setFilters({ [name]: target.value })}
          />
        ))}
        {isFiltered && <Text c="dimmed">Jobs held at any time then, with today’s applicants.</Text>}
      </FilterBar>
      <DataTable
        label="Workload"
        columns={can('assignment.manage') && !isFiltered ? [...COLUMNS, HAND_OVER] : COLUMNS}
        list={{ rows, error, isLoading: loading && !data }}
        rowLink={can('user.read') ? ({ id }) => `/people/${id}` : undefined}
        empty={
          <EmptyState
            icon={IconUsersGroup}
            title={isFiltered ? 'Nobody was assigned then' : 'Nobody is assigned yet'}
            description="Put people on a job from its Team tab."
          />
        }
      />
      <Slot name="team" props={filters} />
    </Page>
  );
}
