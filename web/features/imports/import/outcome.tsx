import { skipToken, useQuery } from '@apollo/client/react';
import { Alert, Paper, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ComponentProps, type ReactNode, useEffect } from 'react';
import type { QueryState } from '../../../kit/index.ts';
import { type ImportStateFragment, OneImportDocument } from './import.generated.ts';
import { Remarks } from './remarks.tsx';
import { UnmatchedCvs } from './unmatched-cvs.tsx';

/** Reads an import again until it has ended, and more slowly while its rows wait. */
export function useImport(id: string | undefined): {
  run: ImportStateFragment | null | undefined;
  query: ComponentProps<typeof QueryState>['query'];
} {
  const query = useQuery(OneImportDocument, id ? { variables: { id } } : skipToken);
  const { startPolling, stopPolling } = query;
  const run = id ? query.data?.candidateImport : undefined;

  const whenEnded = run?.waitingCount ? 5000 : 0;
  const interval = run?.asyncJob && !run.asyncJob.isFinished ? 1000 : whenEnded;
  useEffect(() => {
    if (interval) startPolling(interval);
    return stopPolling;
  }, [interval, startPolling, stopPolling]);

  return { run, query };
}

const doneOf = (run: ImportStateFragment): number =>
  run.takenCount + run.repeatCount + run.refusedCount;

export function statusOf(run: ImportStateFragment): 'Finished' | 'Running' | 'Stopped' {
  if (run.asyncJob && !run.asyncJob.isFinished) return 'Running';
  return doneOf(run) === run.rowCount ? 'Finished' : 'Stopped';
}

export function Outcome({ run }: { run: ImportStateFragment }): ReactNode {
  const status = statusOf(run);
  const figures: [string, number][] = [
    [run.isDryRun ? 'Ready to import' : 'Imported', run.takenCount],
    ['With a CV', run.cvCount],
    ['Imported before', run.repeatCount],
    ['Refused', run.refusedCount],
  ];

  return (
    <Stack>
      {status === 'Running' && (
        <Progress aria-label="Rows done" animated value={(100 * doneOf(run)) / run.rowCount} />
      )}
      {status === 'Stopped' && (
        <Alert color="red" title="It stopped before the end">
          {run.asyncJob?.error?.message} Start it again to take the remaining rows.
        </Alert>
      )}
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
        {figures.map(([label, count]) => (
          <Paper key={label} withBorder p="sm">
            <Text fz={22} fw={600}>
              {count.toLocaleString()}
            </Text>
            <Text c="dimmed">{label}</Text>
          </Paper>
        ))}
      </SimpleGrid>
      {run.unmatchedCvCount > 0 && <UnmatchedCvs run={run} />}
      {status !== 'Running' && <Remarks key={run.id} importId={run.id} />}
    </Stack>
  );
}
