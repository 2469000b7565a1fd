import { useQuery } from '@apollo/client/react';
import { Group, Select, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  CAPACITIES,
  type Column,
  DataTable,
  Page,
  PageHeader,
  plural,
  QueryState,
  useAction,
  useUrlFilters,
} from '../../../kit/index.ts';
import { orderColumn } from '../order-column.tsx';
import { Name } from '../parts.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import {
  type ListEntryRowFragment,
  ListReorderDocument,
  ListSettingsDocument,
} from './lists.generated.ts';

const DETAILS: Partial<Record<string, Column<ListEntryRowFragment>[]>> = {
  assignment_role: [
    { header: 'Works as', cell: (row) => row.capacity && CAPACITIES[row.capacity] },
  ],
  currency: [{ header: 'Code', cell: (row) => row.key }],
  rejection_reason: [
    { header: 'May apply again after', cell: (row) => plural(row.coolingOffDays ?? 90, 'day') },
  ],
};

export default function ListsPage(): ReactNode {
  const query = useQuery(ListSettingsDocument);
  const { filters, setFilters } = useUrlFilters({ list: '' });
  const [open, setOpen] = useState<{ id?: string } | null>(null);
  const reorder = useAction(ListReorderDocument);

  const lists = query.data?.referenceBundle ?? [];
  const list = lists.find(({ key }) => key === filters.list) ?? lists[0];
  if (!list) return <QueryState query={query} />;

  const columns: Column<ListEntryRowFragment>[] = [
    { header: 'Name', cell: (row) => <Name row={row} inactive="Retired" /> },
    ...(DETAILS[list.key] ?? []),
    orderColumn(
      () => list.entries,
      (rows) => reorder.run({ vocabulary: list.key, keys: rows.map(({ key }) => key) }),
    ),
  ];

  return (
    <Page width="narrow">
      <PageHeader
        title="Lists"
        description="What people choose from. A retired entry stays on old records."
        actions={!list.isFixed && <AddButton onClick={() => setOpen({})}>New entry</AddButton>}
      />
      <Stack>
        <Group>
          <Select
            aria-label="List"
            w={220}
            allowDeselect={false}
            maxDropdownHeight={440}
            data={lists.map(({ key, label }) => ({ value: key, label }))}
            value={list.key}
            onChange={(key) => setFilters({ list: key })}
          />
          <Text c="dimmed">{list.description}</Text>
        </Group>
        <DataTable
          label={list.label}
          columns={columns}
          list={{ rows: list.entries }}
          empty={null}
          onOpen={setOpen}
        />
      </Stack>
      {open && (
        <EntryDialog
          vocabulary={list.key}
          entry={list.entries.find(({ id }) => id === open.id)}
          onClose={() => setOpen(null)}
        />
      )}
    </Page>
  );
}
