import { Badge, Select, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  Guarded,
  Page,
  Person,
  RelativeTime,
  usePagedList,
  useUrlFilters,
} from '../../../kit/index.ts';
import { DuplicatesHeader } from '../duplicates-header.tsx';
import { percent, SIGNALS, STATES } from '../words.ts';
import { PairListDocument, type PairRowFragment } from './pairs.generated.ts';

const VIEWS: { value: string; label: string; states: PairRowFragment['state'][] }[] = [
  { value: 'waiting', label: 'Waiting', states: ['OPEN', 'CONFIRMED_DUPLICATE'] },
  { value: 'confirmed', label: 'Ready to merge', states: ['CONFIRMED_DUPLICATE'] },
  { value: 'distinct', label: 'Two people', states: ['CONFIRMED_DISTINCT'] },
];

const columns: Column<PairRowFragment>[] = [
  { header: 'Candidate', cell: (row) => <Person name={row.candidateA.displayName} /> },
  { header: 'May also be', cell: (row) => <Person name={row.candidateB.displayName} /> },
  { header: 'Match', cell: (row) => percent(row.matchScore) },
  {
    header: 'Alike in',
    isSecondary: true,
    cell: (row) => (
      <Guarded row={row} field="signals">
        <Text c="dimmed" lineClamp={1}>
          {row.signals
            ?.flatMap(({ key, contributed }) => (contributed ? SIGNALS[key] : []))
            .join(' · ')}
        </Text>
      </Guarded>
    ),
  },
  {
    header: 'State',
    cell: ({ state }) => <Badge color={STATES[state].colour}>{STATES[state].label}</Badge>,
  },
  {
    header: 'Found',
    isSecondary: true,
    align: 'right',
    cell: (row) => (
      <Text c="dimmed">
        <RelativeTime value={row.detectedAt} />
      </Text>
    ),
  },
];

export default function PairsPage(): ReactNode {
  const { filters, bind } = useUrlFilters({ view: 'waiting' });
  const state = VIEWS.find(({ value }) => value === filters.view)?.states;
  const list = usePagedList(PairListDocument, { filter: { state } }, (data) => data.duplicatePairs);

  return (
    <Page>
      <DuplicatesHeader current="/duplicates" />
      <FilterBar>
        <Select aria-label="Show" w={170} allowDeselect={false} data={VIEWS} {...bind('view')} />
      </FilterBar>
      <DataTable
        label="Suspected duplicates"
        columns={columns}
        list={list}
        rowLink={({ id }) => `/duplicates/pairs/${id}`}
        empty={
          <EmptyState
            icon={IconCircleCheck}
            title="No pairs here"
            description="Each new or edited candidate is compared with the others, and likely matches appear here."
          />
        }
      />
    </Page>
  );
}
