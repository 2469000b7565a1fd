import { Badge, Group, SegmentedControl, Text } from '@mantine/core';
import { IconBookmarks } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  Page,
  PageHeader,
  Person,
  RelativeTime,
  SearchInput,
  usePagedList,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { PoolDialog } from '../pool-dialog.tsx';
import { type PoolFactsFragment, PoolListDocument } from '../pools.generated.ts';
import { PURPOSES } from '../words.ts';

const VIEWS = [
  { value: 'all', label: 'All' },
  { value: 'mine', label: 'Mine' },
  { value: 'archived', label: 'Archived' },
];

const columns: Column<PoolFactsFragment>[] = [
  {
    header: 'Pool',
    cell: ({ name, isDynamic, isShared }) => (
      <Group gap="xs" wrap="nowrap">
        {name}
        {isDynamic && <Badge color="violet">Dynamic</Badge>}
        {!isShared && <Badge>Private</Badge>}
      </Group>
    ),
  },
  { header: 'Purpose', isSecondary: true, cell: ({ purpose }) => PURPOSES[purpose].label },
  { header: 'Owner', isSecondary: true, cell: ({ owner }) => <Person name={owner.displayName} /> },
  {
    header: 'Last matched',
    isSecondary: true,
    cell: ({ lastRematchAt: time }) => (
      <Text c="dimmed">{time ? <RelativeTime value={time} /> : 'Never'}</Text>
    ),
  },
  { header: 'Members', align: 'right', cell: ({ memberCount }) => memberCount.toLocaleString() },
];

export default function PoolsPage(): ReactNode {
  const viewer = useViewer();
  const [isCreating, setIsCreating] = useState(false);
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters({ q: '', view: 'all' });

  const filter = {
    name: filters.q,
    ownerId: filters.view === 'mine' ? viewer.user.id : null,
    isArchived: filters.view === 'archived',
  };
  const list = usePagedList(PoolListDocument, { filter }, (data) => data.talentPools);

  const empty = isFiltered ? (
    <EmptyState icon={IconBookmarks} title="No pool matches" />
  ) : (
    <EmptyState
      icon={IconBookmarks}
      title="No talent pools yet"
      description="A pool keeps good people at hand for the next job, for as long as they agree."
    />
  );

  return (
    <Page>
      <PageHeader
        title="Talent pools"
        actions={
          viewer.can('pool.manage') && (
            <AddButton onClick={() => setIsCreating(true)}>New pool</AddButton>
          )
        }
      />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SearchInput label="Search pools" {...bind('q')} />
        <SegmentedControl aria-label="Show" data={VIEWS} {...bind('view')} />
      </FilterBar>
      <DataTable
        label="Talent pools"
        columns={columns}
        list={list}
        empty={empty}
        rowLink={({ id }) => `/pools/${id}`}
      />
      {isCreating && <PoolDialog onClose={() => setIsCreating(false)} />}
    </Page>
  );
}
