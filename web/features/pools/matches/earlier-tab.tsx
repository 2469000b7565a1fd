import { useQuery } from '@apollo/client/react';
import { IconUserSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { EmptyState, LockedState, QueryState, Section } from '../../../kit/index.ts';
import { MatchTable } from './match-table.tsx';
import { EarlierCandidatesDocument } from './matches.generated.ts';

export default function EarlierTab({ jobId }: { jobId: string }): ReactNode {
  const query = useQuery(EarlierCandidatesDocument, { variables: { jobId, limit: 20 } });
  if (!query.data) return <QueryState query={query} what="job" />;

  const { job, earlierCandidates: found } = query.data;
  if (!found) return <LockedState />;

  const among = found.isCutShort
    ? 'The CVs with most of what this job asks for'
    : 'Their newest CVs';

  return (
    <Section
      title="People you know already"
      description={`${among}, scored as an application would be. Those who may not be contacted or scored are left out.`}
    >
      <MatchTable
        job={job}
        matches={found.matches}
        empty={
          <EmptyState
            icon={IconUserSearch}
            title="No earlier candidate fits"
            description="Those who have applied to this job are under Applicants."
          />
        }
      />
    </Section>
  );
}
