import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Drafting } from './drafting.tsx';
import { ApplicationAiDraftKindsDocument } from './drafts.generated.ts';

export default function Summary({ applicationId: id }: { applicationId: string }): ReactNode {
  const { data } = useQuery(ApplicationAiDraftKindsDocument, { variables: { id } });

  return (
    <Drafting kind="CANDIDATE_SUMMARY" subjectId={id} offered={data?.application?.aiDraftKinds} />
  );
}
