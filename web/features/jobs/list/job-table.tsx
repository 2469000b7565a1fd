import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Column, DataTable, type PagedList, useViewer } from '../../../kit/index.ts';
import { JobStatusBadge } from '../job-status-badge.tsx';
import type { JobRowFragment } from './jobs.generated.ts';
import { PipelineBar } from './pipeline-bar.tsx';

const pipeline: Column<JobRowFragment> = {
  header: 'In pipeline',
  cell: (job) => job.seesAllApplicants && <PipelineBar stages={job.pipelineSummary} />,
};

const columns: Column<JobRowFragment>[] = [
  { header: 'Job', cell: (job) => job.title },
  {
    header: 'Status',
    cell: (job) => (
      <Group gap={6}>
        <JobStatusBadge status={job.status} />
        {job.currentVersion.state === 'PENDING_APPROVAL' && (
          <Badge color="yellow">In approval</Badge>
        )}
        {Boolean(job.publicationCount) && <Badge color="gray">Posted</Badge>}
      </Group>
    ),
  },
  pipeline,
  { header: 'Department', isSecondary: true, cell: (job) => job.department.label },
  { header: 'Location', isSecondary: true, cell: (job) => job.location?.label },
  {
    header: 'Reference',
    isSecondary: true,
    cell: (job) => <Text c="dimmed">{job.referenceCode}</Text>,
  },
  {
    header: 'Days open',
    isSecondary: true,
    align: 'right',
    cell: ({ daysOpen }) => <Text c="dimmed">{daysOpen}</Text>,
  },
];

export function JobTable({
  list,
  empty,
}: {
  list: PagedList<JobRowFragment>;
  empty: ReactNode;
}): ReactNode {
  const seesApplicants = useViewer().can('application.read');

  return (
    <DataTable
      label="Jobs"
      columns={columns.filter((column) => column !== pipeline || seesApplicants)}
      list={list}
      empty={empty}
      rowLink={(job) => `/jobs/${job.id}`}
    />
  );
}
