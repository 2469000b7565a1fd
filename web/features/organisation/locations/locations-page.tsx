import { useQuery } from '@apollo/client/react';
import { Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  Page,
  PageHeader,
  QueryState,
  Section,
} from '../../../kit/index.ts';
import { orderColumn, useReorder } from '../order-column.tsx';
import { Name } from '../parts.tsx';
import { LocationDialog } from './location-dialog.tsx';
import {
  type LocationRowFragment,
  LocationSettingsDocument,
  type RegionRowFragment,
} from './locations.generated.ts';
import { RegionDialog } from './region-dialog.tsx';

const LOCATIONS: Column<LocationRowFragment>[] = [
  { header: 'Location', cell: (row) => <Name row={row} /> },
  { header: 'Country', cell: (row) => row.country?.name },
  { header: 'Region', cell: (row) => row.region?.label, isSecondary: true },
  {
    header: 'Time zone',
    cell: (row) => row.defaultTimeZone?.replaceAll('_', ' '),
    isSecondary: true,
  },
  { header: 'Open jobs', cell: (row) => row.openJobCount, align: 'right' },
];

const REGIONS: Column<RegionRowFragment>[] = [
  { header: 'Region', cell: (row) => <Name row={row} /> },
  { header: 'Short name', cell: (row) => row.code },
  { header: 'Locations', cell: (row) => row.locationCount, align: 'right' },
];

export default function LocationsPage(): ReactNode {
  const query = useQuery(LocationSettingsDocument);
  const [place, setPlace] = useState<{ id?: string } | null>(null);
  const [group, setGroup] = useState<{ id?: string } | null>(null);
  const reorder = useReorder('LOCATION');
  const reorderRegions = useReorder('REGION');
  if (!query.data) return <QueryState query={query} />;

  const { locations, regions } = query.data;

  return (
    <Page width="narrow">
      <PageHeader
        title="Locations"
        description="Where jobs are based. A role can be held in one."
        actions={<AddButton onClick={() => setPlace({})}>New location</AddButton>}
      />
      <Stack gap="xl">
        <DataTable
          label="Locations"
          columns={[...LOCATIONS, orderColumn(() => locations, reorder)]}
          list={{ rows: locations }}
          empty={null}
          onOpen={setPlace}
        />
        <Section
          title="Regions"
          description="Groups of locations."
          actions={
            <AddButton variant="default" onClick={() => setGroup({})}>
              New region
            </AddButton>
          }
        >
          <DataTable
            label="Regions"
            columns={[...REGIONS, orderColumn(() => regions, reorderRegions)]}
            list={{ rows: regions }}
            empty={<Text c="dimmed">None yet.</Text>}
            onOpen={setGroup}
          />
        </Section>
      </Stack>
      {place && (
        <LocationDialog
          location={locations.find(({ id }) => id === place.id)}
          regions={regions}
          timeZone={query.data.workspace.defaultTimeZone}
          onClose={() => setPlace(null)}
        />
      )}
      {group && (
        <RegionDialog
          region={regions.find(({ id }) => id === group.id)}
          onClose={() => setGroup(null)}
        />
      )}
    </Page>
  );
}
