import { Progress, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { refetchScreen } from '../api/use-action.ts';
import { useAsyncJob } from '../api/use-async-job.ts';
import { formatNumber } from '../format.ts';
import { toast, toastError } from './toast.ts';

interface BackgroundWork {
  follow: (asyncJob: { id: string } | null | undefined) => void;
  isRunning: boolean;
  progress: ReactNode;
}

/** Follows a job that the viewer started, says how it ended, and reads the screen again. */
export function useBackgroundWork(doing: string, done?: string): BackgroundWork {
  const [id, setId] = useState<string>();

  const job = useAsyncJob(id, ({ status, error }) => {
    const ending = status === 'PARTIAL' ? 'finished, and found problems' : 'did not finish';
    if (status !== 'SUCCEEDED') toastError(error?.message ?? `${doing} ${ending}.`);
    else if (done) toast(done);
    void refetchScreen().then(() => setId(undefined));
  });
  const counts = job?.id === id ? job?.progress : null;

  return {
    follow: (asyncJob) => setId(asyncJob?.id),
    isRunning: id !== undefined,
    progress: id && (
      <Stack gap={4} component="output">
        <Text size="xs" c="dimmed">
          {doing}
          {counts ? `: ${formatNumber(counts.done)} of ${formatNumber(counts.total)}` : '…'}
        </Text>
        <Progress size={4} value={counts?.percent ?? 0} aria-label={doing} />
      </Stack>
    ),
  };
}
