import { Alert, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAsyncJob } from '../../../kit/index.ts';

/** Shown while the work that a published version started is running, and if it fails. */
export function Rescoring({ asyncJobId }: { asyncJobId: string }): ReactNode {
  const work = useAsyncJob(asyncJobId);
  if (!work || work.status === 'SUCCEEDED') return null;

  if (work.isFinished) {
    return (
      <Alert color="red" p="sm">
        Not every application was scored again. {work.error?.message}
      </Alert>
    );
  }

  const { done = 0, total = 0, percent = 0 } = work.progress ?? {};

  return (
    <Alert p="sm">
      Scoring active applications against this version{total > 0 && `: ${done} of ${total}`}
      <Progress mt="xs" size={4} value={percent} aria-label="Scored" />
    </Alert>
  );
}
