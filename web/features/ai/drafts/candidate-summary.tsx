import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Section } from '../../../kit/index.ts';
import { Drafting } from './drafting.tsx';
import { CandidateAiDraftKindsDocument } from './drafts.generated.ts';

const KIND = 'CANDIDATE_SUMMARY';

/** A summary holds a CV against a job, so it is of their newest application, a running one first. */
export default function CandidateSummary({ candidateId: id }: { candidateId: string }): ReactNode {
  const { data } = useQuery(CandidateAiDraftKindsDocument, { variables: { id } });
  const offered = data?.applications.nodes.filter((one) => one.aiDraftKinds?.includes(KIND)) ?? [];
  const application = offered.find(({ isActive }) => isActive) ?? offered[0];
  if (!application?.job) return null;

  return (
    <Section title={`Summary for ${application.job.title}`}>
      <Drafting key={application.id} kind={KIND} subjectId={application.id} offered={[KIND]} />
    </Section>
  );
}
