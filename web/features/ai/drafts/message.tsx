import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Drafting } from './drafting.tsx';
import { ApplicationAiDraftKindsDocument } from './drafts.generated.ts';

export default function Message({ applicationId: id }: { applicationId: string }): ReactNode {
  const { data } = useQuery(ApplicationAiDraftKindsDocument, { variables: { id } });

  return <Drafting kind="MESSAGE_DRAFT" subjectId={id} offered={data?.application?.aiDraftKinds} />;
}
