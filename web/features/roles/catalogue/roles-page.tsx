import { useQuery } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  Page,
  PageHeader,
  useViewer,
} from '../../../kit/index.ts';
import { RoleCatalogueDocument, type RoleDetailsFragment } from './catalogue.generated.ts';
import { NewRoleDialog } from './new-role-dialog.tsx';
import { RoleBadge } from './role-badge.tsx';
import { ScoreSwitch } from './score-switch.tsx';

const COLUMNS: Column<RoleDetailsFragment>[] = [
  { header: 'Role', width: 170, cell: ({ label }) => label },
  { header: 'Kind', width: 100, cell: (role) => <RoleBadge role={role} /> },
  {
    header: 'Description',
    isSecondary: true,
    cell: ({ description }) => <Text c="dimmed">{description}</Text>,
  },
  { header: 'Sees scores', width: 110, cell: (role) => <ScoreSwitch role={role} /> },
  { header: 'People', align: 'right', cell: ({ holderCount }) => holderCount },
];

export default function RolesPage(): ReactNode {
  const canManage = useViewer().can('role.manage');
  const [isCreating, setIsCreating] = useState(false);
  const { data, loading, error } = useQuery(RoleCatalogueDocument);

  return (
    <Page>
      <PageHeader
        title="Roles"
        description="Give someone a role from their page. Built-in roles are fixed: copy one to change it."
        actions={canManage && <AddButton onClick={() => setIsCreating(true)}>New role</AddButton>}
      />
      <DataTable
        label="Roles"
        columns={COLUMNS}
        list={{ rows: data?.roles ?? [], error, isLoading: loading && !data }}
        rowLink={({ id }) => `/roles/${id}`}
        empty={null}
      />
      {isCreating && <NewRoleDialog onClose={() => setIsCreating(false)} />}
    </Page>
  );
}
