import { useQuery } from '@apollo/client/react';
import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  LoadingState,
  Page,
  PageHeader,
  QueryState,
  Slot,
  TabbedRecord,
  useEntries,
  useRouteParam,
} from '../../../kit/index.ts';
import { CandidateProfileDocument } from '../profile/profile.generated.ts';
import { RecordNotice } from './record-notice.tsx';
import { STATUSES } from './status-dialog.tsx';
import { useCandidatePermissions } from './use-candidate-permissions.ts';

export default function CandidatePage(): ReactNode {
  const id = useRouteParam('candidateId');
  const query = useQuery(CandidateProfileDocument, { variables: { id } });
  const { can, isLoading } = useCandidatePermissions(id);
  const tabs = useEntries((feature) => feature.candidateTabs).filter((tab) => can(tab.permission));

  const candidate = query.data?.candidate;
  if (isLoading || !candidate) {
    return (
      <Page>{isLoading ? <LoadingState /> : <QueryState query={query} what="candidate" />}</Page>
    );
  }

  const props = { candidateId: candidate.id };
  const status = STATUSES.find(({ value }) => value === candidate.status && value !== 'ACTIVE');

  return (
    <Page>
      <PageHeader
        title={candidate.displayName}
        parents={[{ label: 'Candidates', to: '/candidates' }]}
        badge={
          candidate.erasedAt ? (
            <Badge color="gray">Erased</Badge>
          ) : (
            status && (
              <Badge color={status.value === 'PASSIVE' ? 'gray' : 'red'}>{status.label}</Badge>
            )
          )
        }
        description={[candidate.currentTitle, candidate.referenceCode].filter(Boolean).join(' · ')}
        actions={<Slot name="candidateActions" props={props} can={can} />}
      />
      <RecordNotice candidate={candidate} askedFor={id} />
      <TabbedRecord label="Candidate" base={`/candidates/${id}`} tabs={tabs} tabProps={props}>
        <Slot name="candidateDetails" props={props} can={can} />
      </TabbedRecord>
    </Page>
  );
}
