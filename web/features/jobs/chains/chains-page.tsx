import { useQuery } from '@apollo/client/react';
import { IconChecks } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  EmptyState,
  Page,
  PageHeader,
  QueryState,
} from '../../../kit/index.ts';
import { APPROVERS, ChainDialog } from './chain-dialog.tsx';
import { type ChainFragment, ApprovalChainsDocument } from './chains.generated.ts';
import { type Kind, KINDS } from './kinds.ts';
import { RemoveChain } from './remove-chain.tsx';

const columns: Column<ChainFragment>[] = [
  { header: 'Applies to', cell: ({ department }) => department?.label ?? 'Every other department' },
  {
    header: 'Approvers, in order',
    cell: ({ kind, steps }) =>
      steps
        .map(
          ({ approver, user }) =>
            user?.displayName ?? APPROVERS.find(({ value }) => value === approver)?.label,
        )
        .join(' → ') || KINDS[kind].withNone,
  },
  {
    header: 'Remove',
    isHeaderHidden: true,
    align: 'right',
    cell: ({ id, kind }) => <RemoveChain chainId={id} kind={kind} />,
  },
];

export default function ChainsPage({ kind = 'JOB' }: { kind?: Kind }): ReactNode {
  const query = useQuery(ApprovalChainsDocument, { variables: { kind } });
  const [edited, setEdited] = useState<ChainFragment | 'new' | null>(null);

  return (
    <Page width="narrow">
      <PageHeader
        title={KINDS[kind].title}
        description={KINDS[kind].about}
        actions={<AddButton onClick={() => setEdited('new')}>New chain</AddButton>}
      />
      {query.data ? (
        <DataTable
          label="Approval chains"
          columns={columns}
          list={{ rows: query.data.approvalChains }}
          onOpen={setEdited}
          empty={
            <EmptyState
              icon={IconChecks}
              title={KINDS[kind].withNone}
              description="Add a chain for the whole company, or for one department."
            />
          }
        />
      ) : (
        <QueryState query={query} />
      )}
      {edited && (
        <ChainDialog
          kind={kind}
          chain={edited === 'new' ? null : edited}
          onClose={() => setEdited(null)}
        />
      )}
    </Page>
  );
}
