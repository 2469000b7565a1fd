import { useQuery } from '@apollo/client/react';
import { Anchor, Badge, Table, VisuallyHidden } from '@mantine/core';
import { IconCheck, IconSearch } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  EmptyState,
  FilterBar,
  Page,
  PageHeader,
  QueryState,
  SearchInput,
  useUrlFilters,
} from '../../../kit/index.ts';
import { RoleCatalogueDocument, type RoleCatalogueQuery } from './catalogue.generated.ts';
import { byHeading } from './modules.ts';

// Names that run upwards leave room for every role on one screen.
const UPRIGHT = { writingMode: 'vertical-rl', rotate: '180deg', display: 'inline-block' } as const;
const FOOTED = { verticalAlign: 'bottom' };

export default function MatrixPage(): ReactNode {
  const query = useQuery(RoleCatalogueDocument);
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters({ q: '' });

  return (
    <Page>
      <PageHeader title="Permissions" description="What each role allows, within its scope." />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SearchInput label="Search permissions" {...bind('q')} />
      </FilterBar>
      {query.data ? <Matrix {...query.data} text={filters.q} /> : <QueryState query={query} />}
    </Page>
  );
}

function Matrix({ roles, permissions, text }: RoleCatalogueQuery & { text: string }): ReactNode {
  const inUse = roles.filter(({ isRetired, holderCount }) => !isRetired || holderCount > 0);
  const found = permissions.filter(({ key, label }) =>
    `${key} ${label}`.toLowerCase().includes(text.trim().toLowerCase()),
  );
  if (found.length === 0) return <EmptyState icon={IconSearch} title="No permission matches" />;

  return (
    <Table.ScrollContainer type="native" minWidth={760} maxHeight="calc(100dvh - 170px)">
      <Table stickyHeader highlightOnHover aria-label="Permission matrix" verticalSpacing={5}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th miw={240} style={FOOTED}>
              Permission
            </Table.Th>
            {inUse.map(({ id, label }) => (
              <Table.Th key={id} ta="center" px={4} style={FOOTED}>
                <Anchor
                  component={Link}
                  to={`/roles/${id}`}
                  size="xs"
                  c="inherit"
                  mah={110}
                  ta="left"
                  style={UPRIGHT}
                >
                  {label}
                </Anchor>
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        {byHeading(found).map(([heading, rows]) => (
          <Table.Tbody key={heading}>
            <Table.Tr bg="var(--app-sunken)">
              <Table.Th scope="rowgroup" colSpan={inUse.length + 1}>
                {heading}
              </Table.Th>
            </Table.Tr>
            {rows.map(({ key, label, risk }) => (
              <Table.Tr key={key}>
                <Table.Th scope="row" fw={400}>
                  {label} {risk === 'HIGH' && <Badge color="orange">Sensitive</Badge>}
                </Table.Th>
                {inUse.map((role) => (
                  <Table.Td key={role.id} ta="center" pos="relative" lh={1}>
                    {role.permissions.includes(key) && <IconCheck size={15} aria-hidden />}
                    <VisuallyHidden>{role.permissions.includes(key) ? 'Yes' : 'No'}</VisuallyHidden>
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        ))}
      </Table>
    </Table.ScrollContainer>
  );
}
