import { useQuery } from '@apollo/client/react';
import { Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  Page,
  PageHeader,
  Person,
  QueryState,
  Section,
} from '../../../kit/index.ts';
import { orderColumn, useReorder } from '../order-column.tsx';
import { Name } from '../parts.tsx';
import { BusinessUnitDialog } from './business-unit-dialog.tsx';
import { DepartmentDialog } from './department-dialog.tsx';
import { type DepartmentRowFragment, DepartmentSettingsDocument } from './departments.generated.ts';

const COLUMNS: Column<DepartmentRowFragment>[] = [
  { header: 'Department', cell: (row) => <Name row={row} depth={row.path.length} /> },
  { header: 'Business unit', cell: (row) => row.businessUnit?.label, isSecondary: true },
  {
    header: 'Head',
    cell: ({ head }) => head && <Person name={head.displayName} picture={head.avatarUrl} />,
  },
  { header: 'Cost centre', cell: (row) => row.costCentreCode, isSecondary: true },
  { header: 'People', cell: (row) => row.activeUserCount, align: 'right', isSecondary: true },
  { header: 'Open jobs', cell: (row) => row.openJobCount, align: 'right' },
];

export default function DepartmentsPage(): ReactNode {
  const query = useQuery(DepartmentSettingsDocument);
  const [open, setOpen] = useState<{ what: 'department' | 'unit'; id?: string } | null>(null);
  const reorder = useReorder('DEPARTMENT');
  const reorderUnits = useReorder('BUSINESS_UNIT');
  if (!query.data) return <QueryState query={query} />;

  const { departments, businessUnits: units } = query.data;
  const isOpen = ({ id }: { id: string }): boolean => id === open?.id;
  const siblingsOf = ({ parent }: DepartmentRowFragment): DepartmentRowFragment[] =>
    departments.filter((one) => one.parent?.id === parent?.id);
  const sizeOf = ({ id }: { id: string }): number =>
    departments.filter((one) => one.isActive && one.businessUnit?.id === id).length;

  return (
    <Page width="narrow">
      <PageHeader
        title="Departments"
        description="A role held in a department reaches its jobs, and those of the departments below it."
        actions={
          <AddButton onClick={() => setOpen({ what: 'department' })}>New department</AddButton>
        }
      />
      <Stack gap="xl">
        <DataTable
          label="Departments"
          columns={[...COLUMNS, orderColumn(siblingsOf, reorder)]}
          list={{ rows: departments }}
          empty={null}
          onOpen={({ id }) => setOpen({ what: 'department', id })}
        />
        <Section
          title="Business units"
          description="Groups of departments. A role can be held across one."
          actions={
            <AddButton variant="default" onClick={() => setOpen({ what: 'unit' })}>
              New business unit
            </AddButton>
          }
        >
          <DataTable
            label="Business units"
            columns={[
              { header: 'Business unit', cell: (row) => <Name row={row} /> },
              { header: 'Departments', cell: sizeOf, align: 'right' },
              orderColumn(() => units, reorderUnits),
            ]}
            list={{ rows: units }}
            empty={<Text c="dimmed">None yet. A small company needs none.</Text>}
            onOpen={({ id }) => setOpen({ what: 'unit', id })}
          />
        </Section>
      </Stack>
      {open?.what === 'department' && (
        <DepartmentDialog
          department={departments.find(isOpen)}
          all={query.data}
          onClose={() => setOpen(null)}
        />
      )}
      {open?.what === 'unit' && (
        <BusinessUnitDialog unit={units.find(isOpen)} onClose={() => setOpen(null)} />
      )}
    </Page>
  );
}
