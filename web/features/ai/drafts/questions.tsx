import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Drafting } from './drafting.tsx';
import { InterviewAiDraftKindsDocument } from './drafts.generated.ts';

export default function Questions({ interviewId: id }: { interviewId: string }): ReactNode {
  const interview = useQuery(InterviewAiDraftKindsDocument, { variables: { id } }).data?.interview;
  const offered = interview?.isLive ? interview.application?.aiDraftKinds : [];

  return <Drafting kind="INTERVIEW_QUESTIONS" subjectId={id} offered={offered} />;
}
