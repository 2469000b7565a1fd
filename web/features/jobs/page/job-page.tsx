import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import {
  LoadingState,
  NotFoundState,
  Page,
  PageHeader,
  PageTabs,
  QueryState,
  Slot,
  useEntries,
  useRouteParam,
} from '../../../kit/index.ts';
import { JobStatusBadge } from '../job-status-badge.tsx';
import { JobHeaderDocument } from './job-page.generated.ts';
import { LeftWaiting } from './left-waiting.tsx';
import { StatusActions } from './status-actions.tsx';
import { useJobPermissions } from './use-job-permissions.ts';

export default function JobPage(): ReactNode {
  const jobId = useRouteParam('jobId');
  const tabPath = useRouteParam('tab');
  const query = useQuery(JobHeaderDocument, { variables: { id: jobId } });
  const { can, isLoading } = useJobPermissions(jobId);
  const tabs = useEntries((feature) => feature.jobTabs).filter((tab) => can(tab.permission));

  const job = query.data?.job;
  if (isLoading)
    return (
      <Page>
        <LoadingState />
      </Page>
    );
  if (!job)
    return (
      <Page>
        <QueryState query={query} what="job" />
      </Page>
    );

  // A draft has no applicants yet, so its details are what there is to see.
  const wanted = tabPath || (job.status.key === 'draft' ? 'details' : tabs[0]?.path);
  const current = tabs.find(({ path }) => path === wanted);

  return (
    <Page>
      <PageHeader
        title={job.title}
        parents={[{ label: 'Jobs', to: '/jobs' }]}
        badge={<JobStatusBadge status={job.status} />}
        description={[job.department.label, job.location?.label, job.referenceCode]
          .filter(Boolean)
          .join(' · ')}
        actions={
          <>
            <Slot name="jobActions" props={{ jobId }} can={can} />
            {can('job.edit') && !job.closedAt && (
              <Button variant="default" component={Link} to={`/jobs/${jobId}/edit`}>
                Edit
              </Button>
            )}
            <StatusActions job={job} />
          </>
        }
      />
      {job.closedAt && can('application.transition') && <LeftWaiting jobId={jobId} />}
      <PageTabs
        label="Job"
        tabs={tabs.map((tab) => ({
          label: tab.label,
          to: `/jobs/${jobId}/${tab.path}`,
          isCurrent: tab === current,
        }))}
      />
      <Suspense key={wanted} fallback={<LoadingState />}>
        {current ? <current.component jobId={jobId} /> : <NotFoundState what="tab" />}
      </Suspense>
    </Page>
  );
}
