import { Badge, Button, Group, Progress, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type Column, Person, plural, RelativeTime, useAction } from '../../kit/index.ts';
import {
  type BackgroundJobFragment as Job,
  CancelBackgroundJobDocument,
  RetryBackgroundJobDocument,
} from './operations.generated.ts';

const STATUSES: Record<Job['status'], { label: string; color: string }> = {
  QUEUED: { label: 'Waiting', color: 'gray' },
  RUNNING: { label: 'Running', color: 'blue' },
  SUCCEEDED: { label: 'Done', color: 'green' },
  PARTIAL: { label: 'Needs a look', color: 'yellow' },
  FAILED: { label: 'Failed', color: 'red' },
  CANCELLED: { label: 'Cancelled', color: 'gray' },
  DEAD_LETTER: { label: 'Dead letter', color: 'red' },
};

export const jobColumns: Column<Job>[] = [
  { header: 'Work', cell: (job) => <Work job={job} /> },
  { header: 'Status', width: 170, cell: (job) => <Status job={job} /> },
  {
    header: 'For',
    isSecondary: true,
    cell: ({ submittedBy }) =>
      submittedBy ? <Person name={submittedBy.displayName} /> : <Text c="dimmed">TalentFlow</Text>,
  },
  {
    header: 'Queued',
    isSecondary: true,
    cell: ({ submittedAt }) => (
      <Text c="dimmed">
        <RelativeTime value={submittedAt} />
      </Text>
    ),
  },
  { header: 'Action', isHeaderHidden: true, align: 'right', cell: (job) => <Action job={job} /> },
];

function Work({ job: { label, referenceCode, error, attempts } }: { job: Job }): ReactNode {
  return (
    <>
      <Text fw={500}>
        {label}{' '}
        <Text span c="dimmed" fw={400}>
          {referenceCode}
        </Text>
      </Text>
      {error && (
        <Text size="xs" c="dimmed">
          {error.message} {attempts > 1 && `Tried ${plural(attempts, 'time')}.`}
        </Text>
      )}
    </>
  );
}

function Status({ job: { status, progress } }: { job: Job }): ReactNode {
  const { label, color } = STATUSES[status];

  return (
    <Group gap="xs" wrap="nowrap">
      <Badge color={color} miw="max-content">
        {label}
      </Badge>
      {status === 'RUNNING' && progress && (
        <Progress
          w={64}
          aria-label={`${progress.done} of ${progress.total}`}
          value={progress.percent}
        />
      )}
    </Group>
  );
}

function Action({ job }: { job: Job }): ReactNode {
  if (!job.resultUrl) return <Steer job={job} />;

  return (
    <Button component={Link} to={job.resultUrl} variant="default" size="xs">
      See result
    </Button>
  );
}

function Steer({ job }: { job: Job }): ReactNode {
  const cancel = useAction(CancelBackgroundJobDocument, { success: 'Cancelled' });
  const retry = useAction(RetryBackgroundJobDocument, { success: 'Queued again' });
  if (!job.viewerCanCancel && !job.viewerCanRetry) return null;

  const action = job.viewerCanCancel ? cancel : retry;
  return (
    <Button
      variant="default"
      size="xs"
      loading={action.isPending}
      onClick={() => void action.run({ asyncJobId: job.id })}
    >
      {job.viewerCanCancel ? 'Cancel' : 'Retry'}
    </Button>
  );
}
