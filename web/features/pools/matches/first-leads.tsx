import { useQuery } from '@apollo/client/react';
import { Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Section } from '../../../kit/index.ts';
import { MatchTable } from './match-table.tsx';
import { EarlierCandidatesDocument } from './matches.generated.ts';

/** What a newly opened job shows until somebody applies. */
export default function FirstLeads({ jobId }: { jobId: string }): ReactNode {
  const { data } = useQuery(EarlierCandidatesDocument, { variables: { jobId, limit: 5 } });
  const matches = data?.earlierCandidates?.matches;
  if (!matches?.length) return null;

  return (
    <Section
      title="Earlier candidates who fit"
      actions={
        <Anchor component={Link} to={`/jobs/${jobId}/earlier`}>
          See all
        </Anchor>
      }
    >
      <MatchTable job={data?.job} matches={matches} empty={null} />
    </Section>
  );
}
