import { Badge, Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  type Column,
  ConfirmDialog,
  DataTable,
  formatDate,
  type PagedList,
  Person,
  RelativeTime,
  useAction,
} from '../../../kit/index.ts';
import { RevokeTokenDocument, type TokenRowFragment as Token } from './tokens.generated.ts';

interface Props {
  label: string;
  list: { rows: Token[] } & Partial<PagedList<Token>>;
  showsOwner?: boolean;
  empty: ReactNode;
}

const owner: Column<Token> = {
  header: 'Owner',
  width: 180,
  cell: ({ user }) => <Person name={user.displayName} />,
};

const facts: Column<Token>[] = [
  {
    header: 'Last used',
    width: 130,
    isSecondary: true,
    cell: ({ lastUsedAt }) => (lastUsedAt ? <RelativeTime value={lastUsedAt} /> : 'Never'),
  },
  {
    header: 'Expires',
    width: 130,
    cell({ state, expiresAt }) {
      if (state === 'ACTIVE') return formatDate(expiresAt);
      return <Badge color="gray">{state === 'EXPIRED' ? 'Expired' : 'Revoked'}</Badge>;
    },
  },
];

export function TokenTable({ showsOwner, ...table }: Props): ReactNode {
  const [doomed, setDoomed] = useState<Token | null>(null);
  const revoke = useAction(RevokeTokenDocument, { success: 'The token no longer works.' });

  const columns: Column<Token>[] = [
    {
      header: 'Token',
      cell: ({ name, lastCharacters }) => (
        <>
          <Text span fw={500} mr="xs">
            {name}
          </Text>
          <Text span size="xs" c="dimmed" ff="monospace">
            …{lastCharacters}
          </Text>
        </>
      ),
    },
    ...(showsOwner ? [owner] : []),
    ...facts,
    {
      header: 'Action',
      width: 90,
      isHeaderHidden: true,
      align: 'right',
      cell: (token) =>
        token.state === 'ACTIVE' && (
          <Button
            variant="default"
            size="compact-xs"
            aria-label={`Revoke ${token.name}`}
            onClick={() => setDoomed(token)}
          >
            Revoke
          </Button>
        ),
    },
  ];

  return (
    <>
      <DataTable columns={columns} {...table} />
      {doomed && (
        <ConfirmDialog
          title={`Revoke “${doomed.name}”?`}
          submitLabel="Revoke"
          isDestructive
          onConfirm={() => revoke.run({ personalTokenId: doomed.id })}
          onClose={() => setDoomed(null)}
        >
          Whatever uses it stops working at once. This cannot be undone.
        </ConfirmDialog>
      )}
    </>
  );
}
