import { useQuery } from '@apollo/client/react';
import { Button, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type Column,
  ConfirmDialog,
  DataTable,
  EmptyState,
  formatDate,
  Page,
  plural,
  QueryState,
  useAction,
  useViewer,
} from '../../../kit/index.ts';
import { PrivacyHeader } from '../privacy-header.tsx';
import {
  ArrivalsDueDocument,
  type ArrivalsDueQuery,
  StartArrivalPurgeDocument,
} from './arrivals.generated.ts';
import { Purges } from './purges.tsx';

const STANDINGS = {
  DISCARDED: 'Discarded',
  QUARANTINED: 'Quarantined',
  UNCONFIRMED: 'Never confirmed',
  WAITING: 'Never filed',
};

const columns: Column<ArrivalsDueQuery['arrivalProposal']['arrivals'][number]>[] = [
  { header: 'Arrival', cell: (row) => row.displayName },
  { header: 'State', cell: (row) => STANDINGS[row.standing] },
  { header: 'Source', isSecondary: true, cell: (row) => row.source.label },
  { header: 'Last activity', cell: (row) => formatDate(row.lastActivityAt) },
  { header: 'Due since', isSecondary: true, align: 'right', cell: (row) => formatDate(row.dueAt) },
];

export default function ArrivalsPage(): ReactNode {
  const { can } = useViewer();
  const query = useQuery(ArrivalsDueDocument);
  const purge = useAction(StartArrivalPurgeDocument, { success: 'The purge has started' });

  const [chosen, setChosen] = useState<string[]>([]);
  const [isAsking, setIsAsking] = useState(false);

  const rows = query.data?.arrivalProposal.arrivals ?? [];
  const ids = chosen.filter((id) => rows.some((row) => row.id === id));
  const mayErase = can('candidate.erase') && rows.length > 0;

  return (
    <Page>
      <PrivacyHeader
        current="/privacy/arrivals"
        description="CVs, mails and forms that became no candidate, and have been kept for as long as the rules say."
        actions={
          mayErase && (
            <Button color="red" disabled={ids.length === 0} onClick={() => setIsAsking(true)}>
              Erase selected…
            </Button>
          )
        }
      />
      {query.data ? (
        <Stack gap="lg">
          <DataTable
            label="Arrivals due for erasure"
            columns={columns}
            list={{ rows }}
            selection={
              mayErase ? { ids, onChange: setChosen, nameOf: (row) => row.displayName } : undefined
            }
            empty={
              <EmptyState
                icon={IconCircleCheck}
                title="No arrival is due"
                description="One with the address or CV of a candidate on hold is never proposed."
              />
            }
          />
          {query.data.arrivalProposal.count > rows.length && (
            <Text c="dimmed">
              These are the oldest of {plural(query.data.arrivalProposal.count, 'arrival')}.
            </Text>
          )}
          <Purges rows={query.data.recentArrivalPurges} />
        </Stack>
      ) : (
        <QueryState query={query} />
      )}

      {isAsking && (
        <ConfirmDialog
          title={`Erase ${plural(ids.length, 'arrival')}`}
          submitLabel="Erase for good"
          isDestructive
          onConfirm={() => purge.run({ intakeIds: ids })}
          onClose={() => setIsAsking(false)}
        >
          Their files and all that was read from them are destroyed. Nobody can undo this.
        </ConfirmDialog>
      )}
    </Page>
  );
}
