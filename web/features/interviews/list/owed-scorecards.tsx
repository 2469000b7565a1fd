import { useQuery } from '@apollo/client/react';
import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Column, DataTable, RelativeTime, Section } from '../../../kit/index.ts';
import { type InterviewLineFragment, OwedScorecardsDocument } from '../interviews.generated.ts';
import { CANDIDATE, KIND, linkTo } from './columns.tsx';

type Owed = InterviewLineFragment & { dueAt: string; hasDraft: boolean };

const TITLE = 'Scorecards to write';

const COLUMNS: Column<Owed>[] = [
  CANDIDATE,
  { ...KIND, width: 170, isSecondary: true },
  {
    header: 'So far',
    width: 140,
    isSecondary: true,
    cell: ({ hasDraft }) => (hasDraft ? 'Draft saved' : 'Not begun'),
  },
  {
    header: 'Due',
    width: 140,
    cell: ({ dueAt }) => (
      <Text span inherit c={Date.parse(dueAt) < Date.now() ? 'red' : undefined}>
        <RelativeTime value={dueAt} />
      </Text>
    ),
  },
];

/** An interview leaves the list of coming ones as it ends, which is when its scorecard is owed. */
export function OwedScorecards(): ReactNode {
  const owed = useQuery(OwedScorecardsDocument).data?.myPendingScorecards;
  if (!owed?.length) return null;

  const rows = owed.map(({ interview, dueAt, hasDraft }) => ({ ...interview, dueAt, hasDraft }));
  return (
    <Box mb="xl">
      <Section title={TITLE}>
        <DataTable label={TITLE} columns={COLUMNS} list={{ rows }} rowLink={linkTo} empty={null} />
      </Section>
    </Box>
  );
}
