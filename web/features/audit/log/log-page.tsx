import { Badge, Button, Group, Text, ThemeIcon } from '@mantine/core';
import { IconBan, IconBolt, IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  EmptyState,
  formatDateTime,
  Page,
  PersonAvatar,
  usePagedList,
  useUrlFilters,
} from '../../../kit/index.ts';
import { AuditHeader } from '../audit-header.tsx';
import { EventDrawer } from './event-drawer.tsx';
import { type Filters, NO_FILTERS, toFilter } from './filters.ts';
import { LogFilters } from './log-filters.tsx';
import { AuditLogDocument, type AuditLogQuery } from './log.generated.ts';
import { RedactButton } from './redact-button.tsx';
import { Sentence } from './sentence.tsx';

type Event = AuditLogQuery['auditEvents']['nodes'][number];

const columns: Column<Event>[] = [
  {
    header: 'What happened',
    cell: (event) => (
      <Group gap={10} wrap="nowrap">
        <Mark event={event} />
        <div>
          <Sentence event={event} />
          {event.isHighRisk && (
            <Badge color="orange" ml={8}>
              High risk
            </Badge>
          )}
          {event.otherEventCount > 0 && (
            <Text span c="dimmed" size="xs" ml={8} style={{ whiteSpace: 'nowrap' }}>
              +{event.otherEventCount.toLocaleString()} more
            </Text>
          )}
        </div>
      </Group>
    ),
  },
  {
    header: 'When',
    align: 'right',
    width: 210,
    cell: ({ occurredAt }) => <Text c="dimmed">{formatDateTime(occurredAt)}</Text>,
  },
];

export default function LogPage(): ReactNode {
  const { filters, clearFilters, isFiltered } = useUrlFilters(NO_FILTERS);
  const { filters: selection, setFilters: select } = useUrlFilters({ event: '' });

  const list = usePagedList(
    AuditLogDocument,
    { filter: toFilter(filters), grouped: true },
    (data) => data.auditEvents,
  );

  const { referenceCode, candidateId } = toFilter(filters);
  const isPersonalTrail =
    list.rows.length > 0 && (!!candidateId || /^(can|app)/i.test(referenceCode ?? ''));

  const empty = (
    <EmptyState
      icon={IconSearch}
      title="No event matches"
      description="The log holds no names of candidates. Search by a whole reference code, such as CAN-5001."
    >
      {isFiltered && (
        <Button variant="default" onClick={clearFilters}>
          Clear filters
        </Button>
      )}
    </EmptyState>
  );

  return (
    <Page>
      <AuditHeader
        current="/audit"
        description={describe(filters)}
        actions={
          isPersonalTrail && (
            <RedactButton what="this trail" events={{ referenceCode, candidateId }} />
          )
        }
      />
      <LogFilters />
      <DataTable
        label="Audit log"
        columns={columns}
        list={list}
        empty={empty}
        onOpen={({ id }) => select({ event: id })}
        isSelected={({ id }) => id === selection.event}
      />
      {selection.event && (
        <EventDrawer id={selection.event} onOpen={(event) => select({ event })} />
      )}
    </Page>
  );
}

function describe(filters: Filters): string {
  const { referenceCode, requestId, candidateId, isUnattributed } = toFilter(filters);
  if (referenceCode) return `Everything that happened to ${referenceCode.toUpperCase()}.`;
  if (candidateId) return 'Everything that happened to one candidate.';
  if (requestId) return 'One request, and the background work that it started.';
  if (isUnattributed) return 'Events whose actor or code path is not known.';
  return 'Every change, sensitive read and refusal, 90 days at a time. Reading it is recorded too.';
}

function Mark({ event: { outcome, actorUser } }: { event: Event }): ReactNode {
  const isRefused = outcome === 'DENIED';
  if (actorUser && !isRefused) return <PersonAvatar name={actorUser.displayName} />;

  const Icon = isRefused ? IconBan : IconBolt;
  return (
    <ThemeIcon variant="light" color={isRefused ? 'red' : 'gray'} size={22} radius="xl">
      <Icon size={13} aria-hidden />
    </ThemeIcon>
  );
}
