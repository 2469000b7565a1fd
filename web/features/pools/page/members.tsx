import { Badge, Button, Select, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  filterOn,
  formatDate,
  Guarded,
  Person,
  ReasonDialog,
  RelativeTime,
  useAction,
  usePagedList,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { StatusBadge } from '../../applications/badges.tsx';
import {
  type PoolFactsFragment,
  type PoolMemberFragment as Member,
  PoolMembersDocument,
  RemovePoolMemberDocument,
} from '../pools.generated.ts';
import { PURPOSES, reasonLabel, REASONS } from '../words.ts';

const ABOUT_ANYONE: Column<Member>[] = [
  { header: 'Candidate', cell: ({ candidate }) => <Person name={candidate.displayName} /> },
  {
    header: 'Title',
    isSecondary: true,
    cell: ({ candidate }) => <Text lineClamp={1}>{candidate.currentTitle}</Text>,
  },
  {
    header: 'Applications',
    cell: ({ hasActiveApplication, latestApplicationOutcome: status }) => {
      if (hasActiveApplication) return <Badge color="blue">In the running</Badge>;
      return status ? <StatusBadge status={status} /> : <Text c="dimmed">None</Text>;
    },
  },
  {
    header: 'Consent until',
    isSecondary: true,
    cell: (row) => (
      <Guarded row={row} field="consentExpiresAt">
        <Text style={{ whiteSpace: 'nowrap' }}>
          {row.consentExpiresAt && formatDate(row.consentExpiresAt)}
        </Text>
      </Guarded>
    ),
  },
];

const ABOUT_ADDING: Column<Member>[] = [
  {
    header: 'Why',
    isSecondary: true,
    width: '20%',
    cell: ({ reason, note }) => (
      <Text py={6} style={{ whiteSpace: 'normal' }}>
        {reasonLabel(reason)}
        {note && (
          <Text span display="block" size="xs" c="dimmed">
            {note}
          </Text>
        )}
      </Text>
    ),
  },
  {
    header: 'Added',
    isSecondary: true,
    cell: ({ addedAt, addedBy }) => (
      <Text c="dimmed" size="xs" style={{ whiteSpace: 'nowrap' }}>
        {addedAt && <RelativeTime value={addedAt} />}
        <br />
        by {addedBy?.displayName}
      </Text>
    ),
  },
];

export function Members({ pool }: { pool: PoolFactsFragment }): ReactNode {
  const canManage = useViewer().can('pool.manage') && !pool.isDynamic;
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters({ reason: '' });
  const [leaving, setLeaving] = useState<Member['candidate'] | null>(null);
  const remove = useAction(RemovePoolMemberDocument);

  const filter = { reason: REASONS.find(({ value }) => value === filters.reason)?.value };
  const list = usePagedList(
    PoolMembersDocument,
    { id: pool.id, filter },
    (data) => data.talentPoolMembers,
  );

  const removal: Column<Member> = {
    header: 'Remove',
    isHeaderHidden: true,
    align: 'right',
    cell: ({ candidate }) => (
      <Button
        variant="subtle"
        color="gray"
        size="compact-xs"
        aria-label={`Remove ${candidate.displayName}`}
        onClick={() => setLeaving(candidate)}
      >
        Remove
      </Button>
    ),
  };
  const how = pool.isDynamic
    ? 'Whoever its segment finds appears here.'
    : 'Add people from their profile, from a search, or when you turn them down.';

  return (
    <>
      {!pool.isDynamic && pool.memberCount > 0 && (
        <FilterBar onClear={isFiltered && clearFilters}>
          <Select data={REASONS} {...filterOn('Reason', bind('reason'))} />
        </FilterBar>
      )}
      <DataTable
        label="Members"
        columns={[
          ...ABOUT_ANYONE,
          ...(pool.isDynamic ? [] : ABOUT_ADDING),
          ...(canManage ? [removal] : []),
        ]}
        list={list}
        rowLink={({ candidate }) => `/candidates/${candidate.id}`}
        empty={
          <EmptyState
            icon={IconUsers}
            title={isFiltered ? 'No member matches' : 'No members'}
            description={!isFiltered && `${how} ${PURPOSES[pool.purpose].rule}`}
          />
        }
      />
      {leaving && (
        <ReasonDialog
          title={`Remove ${leaving.displayName}`}
          submitLabel="Remove"
          onSubmit={(reason) =>
            remove.run({ talentPoolId: pool.id, candidateId: leaving.id, reason })
          }
          onClose={() => setLeaving(null)}
        >
          They leave {pool.name}. Their profile and applications stay.
        </ReasonDialog>
      )}
    </>
  );
}
