import { useQuery } from '@apollo/client/react';
import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { LeftWaitingDocument } from './job-page.generated.ts';

/** Only a person rejects, so a job that closes by itself leaves its other applicants waiting. */
export function LeftWaiting({ jobId }: { jobId: string }): ReactNode {
  const { data } = useQuery(LeftWaitingDocument, { variables: { jobId } });
  if (!data?.applications.nodes.length) return null;

  return (
    <Alert color="yellow" role="note" title="Some applicants are still waiting" mb="sm">
      Closing the job told nobody, and cancelled no interview. Open each one to reject them, or
      select several to write to them.
    </Alert>
  );
}
