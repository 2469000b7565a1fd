import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { IconSearch, IconUsers } from '@tabler/icons-react';
import { Link, useLocation } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import {
  DataTable,
  EmptyState,
  QueryState,
  Slot,
  UnavailableState,
  useUrlFilters,
} from '../../../kit/index.ts';
import { leaveTrail } from '../page/trail.ts';
import { ApplicantFilters, DEFAULTS, type JobColumns, variablesOf } from './applicant-filters.tsx';
import { JobColumnsDocument } from './applicants.generated.ts';
import { BulkMove } from './bulk-move.tsx';
import { applicantColumns } from './columns.tsx';
import { useApplicants } from './use-applicants.ts';

export default function ApplicantsTab({ jobId }: { jobId: string }): ReactNode {
  const query = useQuery(JobColumnsDocument, { variables: { jobId } });
  const job = query.data?.job;
  if (!job) return <QueryState query={query} what="job" />;
  if (!job.applicationCounts) return <UnavailableState query={query} />;

  return job.applicationCounts.total > 0 ? <Applicants job={job} /> : <NoApplicants job={job} />;
}

export function NoApplicants({
  job,
}: {
  job: Pick<JobColumns, 'id' | 'closedAt' | 'canAddCvs'>;
}): ReactNode {
  return (
    <>
      <EmptyState
        icon={IconUsers}
        title="No applicants yet"
        description="Each CV that is added to this job appears here, with a score that explains itself."
      >
        {job.canAddCvs && !job.closedAt && (
          <Button component={Link} to={`/jobs/${job.id}/add-cvs`}>
            Add the first CVs
          </Button>
        )}
      </EmptyState>
      {!job.closedAt && <Slot name="noApplicants" props={{ jobId: job.id }} />}
    </>
  );
}

function Applicants({ job }: { job: JobColumns }): ReactNode {
  const url = useUrlFilters(DEFAULTS);
  const chosen = useUrlFilters({ selected: '' });
  const variables = variablesOf(job, url.filters);
  const list = useApplicants(variables);

  const { pathname, href } = useLocation();
  useEffect(() => {
    // The address changes a moment before this screen is left.
    if (!pathname.startsWith('/jobs/')) return;
    leaveTrail({ href, variables, ids: list.rows.map(({ id }) => id), hasMore: list.hasMore });
  });

  const isScoring = list.rows.some(({ scoreStatus }) => scoreStatus === 'PENDING');
  useInterval(() => isScoring && list.refetch(), 3000, { autoInvoke: true });

  // Only rows on screen count, so a filter can never hide someone who is about to be moved.
  const named = chosen.filters.selected.split(',');
  const ids = list.rows.map(({ id }) => id).filter((id) => named.includes(id));
  const selection = {
    ids,
    onChange: (next: string[]) => chosen.setFilters({ selected: next.join(',') }),
    nameOf: ({ candidate }: (typeof list.rows)[number]) => candidate.displayName,
  };

  const empty = (
    <EmptyState
      icon={IconSearch}
      title={url.isFiltered ? 'No applicant matches' : 'Nobody is in progress'}
    >
      <Button variant="default" onClick={() => url.setFilters({ ...DEFAULTS, status: 'all' })}>
        Show everyone
      </Button>
    </EmptyState>
  );

  return (
    <>
      <ApplicantFilters job={job} url={url} />
      <DataTable
        label="Applicants"
        columns={applicantColumns}
        list={list}
        empty={empty}
        rowLink={({ id }) => `/applications/${id}`}
        selection={job.canMove ? selection : undefined}
      />
      {job.canMove && ids.length > 0 && (
        <BulkMove
          applicationIds={ids}
          onDone={chosen.clearFilters}
          stages={(job.pipelineSummary ?? [])
            .map(({ stage }) => stage)
            .filter(({ isTerminal }) => !isTerminal)}
        />
      )}
    </>
  );
}
