import { useQuery } from '@apollo/client/react';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  CAPACITIES,
  type Column,
  DataTable,
  EmptyState,
  formatDate,
  Page,
  PageHeader,
} from '../../kit/index.ts';
import { MyAccessDocument, type MyAccessQuery } from './roles.generated.ts';
import { sentenceCase } from './words.ts';

type Held = MyAccessQuery['viewer']['roles'][number] & { id: string };

const ORIGINS = {
  ROLE_GRANT: 'A role',
  JOB_ASSIGNMENT: 'An assignment',
  INTERVIEW_PARTICIPATION: 'An interview',
  ACCESS_GRANT: 'An access grant, to read',
};

const COLUMNS: Column<Held>[] = [
  { header: 'As', cell: ({ label, capacity }) => (capacity ? CAPACITIES[capacity] : label) },
  { header: 'Where', cell: ({ scope }) => sentenceCase(scope.label) },
  { header: 'Through', cell: ({ origin }) => ORIGINS[origin] },
  { header: 'Until', cell: ({ validTo }) => (validTo ? formatDate(validTo) : 'No end') },
];

export default function MyAccessPage(): ReactNode {
  const { data, loading, error } = useQuery(MyAccessDocument);
  const rows = data?.viewer.roles.map((held, index) => ({ ...held, id: String(index) })) ?? [];

  return (
    <Page>
      <PageHeader title="My access" description="What you hold now, and how you came by it." />
      <DataTable
        label="My access"
        columns={COLUMNS}
        list={{ rows, error, isLoading: loading && !data }}
        empty={
          <EmptyState
            icon={IconLock}
            title="You have no role yet"
            description="An administrator can give you one."
          />
        }
      />
    </Page>
  );
}
