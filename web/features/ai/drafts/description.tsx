import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Drafting } from './drafting.tsx';
import { JobAiDraftKindsDocument } from './drafts.generated.ts';

export default function Description({ jobId: id }: { jobId: string }): ReactNode {
  const job = useQuery(JobAiDraftKindsDocument, { variables: { id } }).data?.job;
  const offered = job?.closedAt ? [] : job?.aiDraftKinds;

  return <Drafting kind="JOB_DESCRIPTION" subjectId={id} offered={offered} />;
}
