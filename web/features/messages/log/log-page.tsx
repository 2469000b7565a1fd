import { Anchor, Button, SegmentedControl, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  Lock,
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  Page,
  PageHeader,
  Person,
  RelativeTime,
  useAction,
  usePagedList,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { isLeaving, isScheduled, StatusBadge } from '../status-badge.tsx';
import {
  CancelMessageBatchDocument,
  type LoggedMessageFragment,
  MessageLogDocument,
} from './log.generated.ts';

type Row = LoggedMessageFragment;

const VIEWS: { value: string; label: string; empty: string; statuses?: Row['status'][] }[] = [
  { value: 'all', label: 'All', empty: 'No messages yet' },
  { value: 'replies', label: 'Replies', empty: 'No replies yet', statuses: ['RECEIVED'] },
  {
    value: 'waiting',
    label: 'Waiting',
    empty: 'Nothing is waiting to be sent',
    statuses: ['QUEUED'],
  },
  {
    value: 'problems',
    label: 'Did not arrive',
    empty: 'Nothing has gone astray',
    statuses: ['FAILED', 'BOUNCED', 'COMPLAINED', 'SUPPRESSED', 'IN_OUTBOX'],
  },
];

const columnsWith = (openBatch: (id: string) => void): Column<Row>[] => [
  {
    header: 'Candidate',
    cell: ({ candidate }) => <Person name={candidate?.displayName ?? 'A candidate'} />,
  },
  {
    header: 'Subject',
    cell: ({ subject, status, failureReason }) => (
      <>
        <Text inherit truncate maw={330}>
          {subject ?? <Lock />}
        </Text>
        {status !== 'IN_OUTBOX' && (
          <Text size="xs" c="dimmed">
            {failureReason}
          </Text>
        )}
      </>
    ),
  },
  { header: 'Status', cell: (message) => <StatusBadge message={message} /> },
  {
    header: 'Written by',
    isSecondary: true,
    cell: ({ sentBy }) => <Text truncate>{sentBy?.displayName}</Text>,
  },
  {
    header: 'Bulk send',
    isSecondary: true,
    cell: ({ batch }) =>
      batch && (
        <Anchor component="button" inherit ta="start" onClick={() => openBatch(batch.id)}>
          {batch.name}
        </Anchor>
      ),
  },
  {
    header: 'When',
    isSecondary: true,
    cell: (message) => (
      <RelativeTime
        value={(isScheduled(message) ? message.sendAt : message.sentAt) ?? message.createdAt}
      />
    ),
  },
];

export default function LogPage(): ReactNode {
  const { filters, setFilters, bind } = useUrlFilters({ show: 'all', batch: '' });
  const view = VIEWS.find(({ value }) => value === filters.show);
  const batchId = filters.batch || undefined;

  const list = usePagedList(
    MessageLogDocument,
    { filter: { statuses: view?.statuses, batchId } },
    (data) => data.messages,
  );
  const isBusy = list.rows.some(isLeaving);
  useInterval(() => isBusy && list.refetch(), 2000, { autoInvoke: true });

  const cancel = useAction(CancelMessageBatchDocument, {
    success: 'The waiting messages will not be sent.',
  });
  const canCancel = useViewer().can('communication.send_bulk') && list.rows.some(isScheduled);

  return (
    <Page>
      <PageHeader
        title={batchId ? (list.rows[0]?.batch?.name ?? 'Bulk send') : 'Messages'}
        parents={batchId ? [{ label: 'Messages', to: '/messages' }] : undefined}
        actions={
          batchId &&
          canCancel && (
            <Button
              variant="default"
              loading={cancel.isPending}
              onClick={() => void cancel.run({ batchId })}
            >
              Cancel this send
            </Button>
          )
        }
      />
      <FilterBar>
        <SegmentedControl aria-label="Show" data={VIEWS} {...bind('show')} />
      </FilterBar>
      <DataTable
        label="Messages"
        columns={columnsWith((batch) => setFilters({ batch, show: null }))}
        list={list}
        rowLink={({ candidate, application }) =>
          application
            ? `/applications/${application.id}/messages`
            : `/candidates/${candidate?.id}/messages`
        }
        empty={
          <EmptyState
            icon={IconMail}
            title={view?.empty ?? 'Nothing here'}
            description="Write from a candidate’s page, or select applicants in a job to write to several."
          />
        }
      />
    </Page>
  );
}
