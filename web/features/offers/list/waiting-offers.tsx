import { useQuery } from '@apollo/client/react';
import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Column, DataTable, Person, RelativeTime, Section } from '../../../kit/index.ts';
import { WaitingOffersDocument, type WaitingOffersQuery } from './list.generated.ts';

const TITLE = 'Offers waiting for your approval';

const columns: Column<WaitingOffersQuery['myApprovals'][number]>[] = [
  { header: 'Candidate', cell: ({ offer }) => offer?.candidate?.displayName ?? 'A candidate' },
  { header: 'Job', cell: ({ offer }) => offer?.job?.title },
  {
    header: 'Sent by',
    isSecondary: true,
    cell: ({ requestedBy }) => <Person name={requestedBy.displayName} />,
  },
  { header: 'Sent', align: 'right', cell: ({ createdAt }) => <RelativeTime value={createdAt} /> },
];

export function WaitingOffers(): ReactNode {
  const rows = useQuery(WaitingOffersDocument).data?.myApprovals.filter(({ offer }) => offer);
  if (!rows?.length) return null;

  return (
    <Box mb="xl">
      <Section title={TITLE}>
        <DataTable
          label={TITLE}
          columns={columns}
          list={{ rows }}
          empty={null}
          rowLink={({ offer }) => `/applications/${offer?.application?.id}/offer`}
        />
      </Section>
    </Box>
  );
}
