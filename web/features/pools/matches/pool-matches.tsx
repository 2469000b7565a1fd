import { useQuery } from '@apollo/client/react';
import { Alert, Button, Group, Select, Stack } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { IconUserSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  EmptyState,
  formatDateTime,
  FormDialog,
  JobPicker,
  QueryState,
  UnavailableState,
  useAction,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import type { PoolFactsFragment } from '../pools.generated.ts';
import { MatchTable } from './match-table.tsx';
import { PoolRunDocument, PoolRunsDocument, RematchPoolDocument } from './matches.generated.ts';

export function PoolMatches({ pool }: { pool: PoolFactsFragment }): ReactNode {
  const canMatch = useViewer().can('pool.manage') && !pool.isArchived;
  const [isAsking, setIsAsking] = useState(false);
  const { filters, setFilters, clearFilters } = useUrlFilters({ run: '' });
  const query = useQuery(PoolRunsDocument, { variables: { id: pool.id } });

  const rematches = query.data?.talentPool?.rematches;
  if (rematches === null) return <UnavailableState query={query} />;
  if (!rematches) return <QueryState query={query} what="pool" />;

  const runs = rematches.filter(({ finishedAt }) => finishedAt);
  const shown = runs.find(({ id }) => id === filters.run) ?? runs[0];
  const button = canMatch && <Button onClick={() => setIsAsking(true)}>Match to a job</Button>;

  return (
    <Stack gap="sm">
      {shown ? (
        <>
          <Group justify="space-between">
            <Select
              aria-label="Job and time"
              w={380}
              allowDeselect={false}
              data={runs.map(({ id, job, createdAt }) => ({
                value: id,
                label: `${job?.title ?? 'A job'} · ${formatDateTime(createdAt)}`,
              }))}
              value={shown.id}
              onChange={(run) => setFilters({ run })}
            />
            {button}
          </Group>
          <Run id={shown.id} />
        </>
      ) : (
        <EmptyState
          icon={IconUserSearch}
          title="Not matched yet"
          description="Score its members against a job, to see who fits best and why."
        >
          {button}
        </EmptyState>
      )}
      {isAsking && (
        <MatchDialog poolId={pool.id} onMatched={clearFilters} onClose={() => setIsAsking(false)} />
      )}
    </Stack>
  );
}

function Run({ id }: { id: string }): ReactNode {
  const query = useQuery(PoolRunDocument, { variables: { id } });
  const run = query.data?.rematch;
  if (!run) return <QueryState query={query} what="match" />;

  return (
    <>
      {run.isCutShort && (
        <Alert>
          This pool is large, so only the CVs with most of what the job asks for were scored.
        </Alert>
      )}
      <MatchTable
        job={run.job}
        matches={run.matches}
        empty={
          <EmptyState
            icon={IconUserSearch}
            title="Nobody to show"
            description="Members are left out who have applied to this job, have no readable CV, or may not be contacted or scored."
          />
        }
      />
    </>
  );
}

interface DialogProps {
  poolId: string;
  onMatched: () => void;
  onClose: () => void;
}

function MatchDialog({ poolId, onMatched, onClose }: DialogProps): ReactNode {
  const form = useForm({
    initialValues: { jobId: '' },
    validate: { jobId: isNotEmpty('Choose a job.') },
  });
  const rematch = useAction(RematchPoolDocument, {
    form,
    awaits: ({ talentPoolRematch }) => talentPoolRematch.asyncJob,
  });

  async function submit({ jobId }: { jobId: string }): Promise<unknown> {
    const matched = await rematch.run({ talentPoolId: poolId, jobId });
    if (matched) onMatched();
    return matched;
  }

  return (
    <FormDialog
      title="Match to a job"
      submitLabel="Match"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <JobPicker
        label="Job"
        description="Nobody is added to it or written to."
        status={['open', 'draft', 'on_hold']}
        data-autofocus
        {...form.getInputProps('jobId')}
      />
    </FormDialog>
  );
}
