import { Alert, Progress, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  DataTable,
  EmptyState,
  formatDateTime,
  Page,
  PageHeader,
  plural,
  QueryState,
  useAsyncJob,
  usePagedList,
  useRouteParam,
} from '../../../kit/index.ts';
import { KeptListDocument } from './candidates.generated.ts';
import { columns } from './columns.tsx';

export default function RunPage(): ReactNode {
  const id = useRouteParam('runId');
  const list = usePagedList(KeptListDocument, { id }, (data) => data.segmentRunCandidates);
  const run = list.data?.segmentRun;

  if (!run) {
    const query = { ...list, loading: list.isLoading, refetch: async () => list.refetch() };
    return (
      <Page>
        <QueryState query={query} what="list" />
      </Page>
    );
  }

  const { candidateCount: count, createdAt, segment, asyncJob } = run;
  const found = count == null ? 'Started' : `${plural(count, 'candidate')} found`;

  return (
    <Page>
      <PageHeader
        title={segment?.name ?? 'Kept list'}
        parents={[{ label: 'Candidates', to: '/candidates' }]}
        description={`${found} on ${formatDateTime(createdAt)}. This list stays as it is for a day.`}
      />
      {count == null ? (
        <Running jobId={asyncJob?.id} onFinished={list.refetch} />
      ) : (
        <DataTable
          label="Candidates"
          columns={columns}
          list={list}
          empty={<EmptyState icon={IconUsers} title="Nobody is on this list" />}
          rowLink={(candidate) => `/candidates/${candidate.id}`}
        />
      )}
    </Page>
  );
}

function Running({ jobId, onFinished }: { jobId?: string; onFinished: () => void }): ReactNode {
  const job = useAsyncJob(jobId, onFinished);
  if (job?.isFinished && job.status !== 'SUCCEEDED') {
    return <Alert color="red">{job.error?.message ?? 'This run was cancelled.'}</Alert>;
  }

  return (
    <Stack gap="xs" maw={420}>
      <Progress aria-label="Making the list" animated value={100} />
      <Text c="dimmed">This is a long list, so it is being made in the background.</Text>
    </Stack>
  );
}
