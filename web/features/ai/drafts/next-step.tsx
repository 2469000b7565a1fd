import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Drafting } from './drafting.tsx';
import { ApplicationAiDraftKindsDocument } from './drafts.generated.ts';

export default function NextStep({ applicationId: id }: { applicationId: string }): ReactNode {
  const { data } = useQuery(ApplicationAiDraftKindsDocument, { variables: { id } });

  return <Drafting kind="NEXT_STEP" subjectId={id} offered={data?.application?.aiDraftKinds} />;
}
