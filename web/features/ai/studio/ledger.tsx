import { Badge, Select, Text } from '@mantine/core';
import { IconListDetails } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  filterOn,
  Person,
  RelativeTime,
  usePagedList,
  UserPicker,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { AiLedgerDocument, type AiRunEntryFragment } from './ledger.generated.ts';
import { RunDrawer } from './run-drawer.tsx';
import { formatCost, formatLatency, keysOf, STATUSES, VERDICTS } from './words.ts';

const COLUMNS: Column<AiRunEntryFragment>[] = [
  { header: 'Capability', cell: ({ capabilityLabel }) => <Text fw={500}>{capabilityLabel}</Text> },
  { header: 'For', cell: ({ actor }) => <Person name={actor.displayName} /> },
  {
    header: 'Model',
    isSecondary: true,
    cell: ({ model }) => model ?? <Text c="dimmed">None</Text>,
  },
  {
    header: 'Outcome',
    cell({ status, reviews: [review] }) {
      const { label, color } = review ? VERDICTS[review.verdict] : STATUSES[status];
      return <Badge color={color}>{label}</Badge>;
    },
  },
  {
    header: 'Tokens',
    align: 'right',
    isSecondary: true,
    cell: (run) => (run.inputTokens + run.outputTokens).toLocaleString(),
  },
  { header: 'Cost', align: 'right', cell: ({ costUsd }) => formatCost(costUsd) },
  {
    header: 'Took',
    align: 'right',
    isSecondary: true,
    cell: (run) => formatLatency(run.latencyMs),
  },
  { header: 'When', align: 'right', cell: ({ createdAt }) => <RelativeTime value={createdAt} /> },
];

export function Ledger({
  capabilities,
}: {
  capabilities: { key: string; label: string }[];
}): ReactNode {
  const { can } = useViewer();
  const { filters, setFilters, bind } = useUrlFilters({
    capability: '',
    status: '',
    person: '',
    run: '',
  });
  const isFiltered = !!(filters.capability || filters.status || filters.person);

  const filter = {
    capabilityKey: filters.capability || null,
    status: keysOf(STATUSES).find((status) => status === filters.status),
    actorId: filters.person || null,
  };
  const list = usePagedList(AiLedgerDocument, { filter }, (data) => data.aiRuns);

  return (
    <>
      <FilterBar
        onClear={isFiltered && (() => setFilters({ capability: null, status: null, person: null }))}
      >
        <Select
          data={capabilities.map(({ key, label }) => ({ value: key, label }))}
          {...filterOn('Capability', bind('capability'))}
        />
        <Select
          data={keysOf(STATUSES).map((value) => ({ value, label: STATUSES[value].label }))}
          {...filterOn('Outcome', bind('status'))}
        />
        {can('user.read') && (
          <UserPicker current={list.rows[0]?.actor} {...filterOn('Person', bind('person'))} />
        )}
      </FilterBar>
      <DataTable
        label="Runs"
        columns={COLUMNS}
        list={list}
        onOpen={({ id }) => setFilters({ run: id })}
        isSelected={({ id }) => id === filters.run}
        empty={
          <EmptyState
            icon={IconListDetails}
            title={isFiltered ? 'No run matches' : 'No runs yet'}
            description="Every answer and draft is listed here, with its tokens and cost."
          />
        }
      />
      {filters.run && <RunDrawer id={filters.run} onClose={() => setFilters({ run: null })} />}
    </>
  );
}
