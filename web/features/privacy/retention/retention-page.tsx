import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type Column,
  ConfirmDialog,
  DataTable,
  EmptyState,
  formatDate,
  Page,
  Person,
  plural,
  QueryState,
  useAction,
  useGo,
  useViewer,
} from '../../../kit/index.ts';
import { PrivacyHeader } from '../privacy-header.tsx';
import { AskDialog } from './ask-dialog.tsx';
import {
  PurgeCandidatesDocument,
  RetentionDocument,
  type RetentionQuery,
} from './retention.generated.ts';

const columns: Column<RetentionQuery['retentionProposal']['subjects'][number]>[] = [
  { header: 'Candidate', cell: (row) => <Person name={row.displayName} /> },
  { header: 'Reference', isSecondary: true, cell: (row) => row.referenceCode },
  { header: 'Last activity', cell: (row) => formatDate(row.lastActivityAt) },
  {
    header: 'Asked for consent',
    isSecondary: true,
    cell: (row) => row.consentAskedAt && formatDate(row.consentAskedAt),
  },
  { header: 'Due since', isSecondary: true, align: 'right', cell: (row) => formatDate(row.dueAt) },
];

export default function RetentionPage(): ReactNode {
  const { can } = useViewer();
  const go = useGo();
  const query = useQuery(RetentionDocument);
  const purge = useAction(PurgeCandidatesDocument, { success: 'The purge has started' });

  const [ids, setIds] = useState<string[]>([]);
  const [dialog, setDialog] = useState<'ask' | 'purge' | null>(null);
  if (!query.data)
    return (
      <Page>
        <QueryState query={query} />
      </Page>
    );

  const { count, subjects: rows } = query.data.retentionProposal;
  const mayAsk = can('retention.manage') && rows.length > 0;
  const mayErase = can('candidate.erase') && rows.length > 0;

  async function start(): Promise<unknown> {
    const started = await purge.run({ candidateIds: ids });
    if (started) go('/privacy/erasures');
    return started;
  }

  return (
    <Page>
      <PrivacyHeader
        current="/privacy/retention"
        description="The retention rules propose these candidates. Nobody is erased until a person says so."
        actions={
          <>
            {mayAsk && (
              <Button
                variant="default"
                disabled={ids.length === 0}
                onClick={() => setDialog('ask')}
              >
                Ask for consent…
              </Button>
            )}
            {mayErase && (
              <Button color="red" disabled={ids.length === 0} onClick={() => setDialog('purge')}>
                Erase selected…
              </Button>
            )}
          </>
        }
      />
      <DataTable
        label="Due for erasure"
        columns={columns}
        list={{ rows }}
        rowLink={({ id }) => `/privacy/people/${id}`}
        selection={
          mayAsk || mayErase
            ? { ids, onChange: setIds, nameOf: (row) => row.displayName }
            : undefined
        }
        empty={
          <EmptyState
            icon={IconCircleCheck}
            title="Nobody is due"
            description="Those in the running, on hold, or with a consent that has yet to expire are never proposed."
          />
        }
      />
      {count > rows.length && (
        <Text c="dimmed" mt="sm">
          These are the oldest of {plural(count, 'candidate')}.
        </Text>
      )}

      {dialog === 'ask' && <AskDialog candidateIds={ids} onClose={() => setDialog(null)} />}
      {dialog === 'purge' && (
        <ConfirmDialog
          title={`Erase ${plural(ids.length, 'candidate')}`}
          submitLabel="Erase for good"
          isDestructive
          onConfirm={start}
          onClose={() => setDialog(null)}
        >
          All that is held about them is destroyed, and each gets a receipt. Nobody can undo this.
        </ConfirmDialog>
      )}
    </Page>
  );
}
