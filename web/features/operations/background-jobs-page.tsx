import { useSubscription } from '@apollo/client/react';
import { SegmentedControl } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  DataTable,
  EmptyState,
  FilterBar,
  Page,
  PageHeader,
  toastFailure,
  usePagedList,
  useUrlFilters,
  useViewer,
} from '../../kit/index.ts';
import { jobColumns } from './job-columns.tsx';
import {
  type AsyncJobStatus,
  BackgroundJobsDocument,
  FollowBackgroundJobsDocument,
} from './operations.generated.ts';

const VIEWS: { value: string; label: string; empty: string; status?: AsyncJobStatus[] }[] = [
  { value: 'all', label: 'All', empty: 'No background work yet' },
  {
    value: 'active',
    label: 'In progress',
    empty: 'Nothing is in progress',
    status: ['QUEUED', 'RUNNING'],
  },
  {
    value: 'failed',
    label: 'Failed',
    empty: 'Nothing has failed',
    status: ['FAILED', 'DEAD_LETTER'],
  },
  {
    value: 'dead',
    label: 'Dead letters',
    empty: 'No job ran out of attempts',
    status: ['DEAD_LETTER'],
  },
];

export default function BackgroundJobsPage(): ReactNode {
  const { can } = useViewer();
  const { filters, bind } = useUrlFilters({ show: 'all' });
  const view = VIEWS.find(({ value }) => value === filters.show);

  const variables = { filter: { status: view?.status } };
  const list = usePagedList(BackgroundJobsDocument, variables, (data) => data.asyncJobs);

  // The cache keeps the rows in step. Only a change in which rows there are needs a new read.
  useSubscription(FollowBackgroundJobsDocument, {
    variables,
    onError: toastFailure,
    onData({ data: { data } }) {
      const shown = list.data?.asyncJobs.nodes.map(({ id }) => id).join();
      if (data?.asyncJobsUpdated?.nodes.map(({ id }) => id).join() !== shown) list.refetch();
    },
  });

  return (
    <Page>
      <PageHeader
        title="Background jobs"
        description={`${can('worker.manage') ? 'Everyone’s' : 'Your'} parsing, scoring, mail and exports, as they happen.`}
      />
      <FilterBar>
        <SegmentedControl aria-label="Show" data={VIEWS} {...bind('show')} />
      </FilterBar>
      <DataTable
        label="Background jobs"
        columns={jobColumns}
        list={list}
        empty={<EmptyState icon={IconCircleCheck} title={view?.empty ?? 'Nothing here'} />}
      />
    </Page>
  );
}
