import { useQuery } from '@apollo/client/react';
import { Anchor, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  EmptyState,
  Page,
  PageHeader,
  QueryState,
  Section,
  usePagedList,
  useViewer,
} from '../../../kit/index.ts';
import { SecretDialog } from '../secret-dialog.tsx';
import { TokenDialog } from './token-dialog.tsx';
import { TokenTable } from './token-table.tsx';
import { EveryonesTokensDocument, OwnTokensDocument } from './tokens.generated.ts';

export default function TokensPage(): ReactNode {
  const { can } = useViewer();
  const query = useQuery(OwnTokensDocument);
  const [isAdding, { open, close }] = useDisclosure();
  const [secret, setSecret] = useState<string | null>(null);

  const empty = (
    <EmptyState
      icon={IconKey}
      title="You have no tokens"
      description="Make one for each script, notebook or spreadsheet."
    >
      <Anchor component={Link} to="/settings/queries">
        See what a token can read
      </Anchor>
    </EmptyState>
  );

  return (
    <Page>
      <PageHeader
        title="Personal tokens"
        description="A token lets a program read what you may read. It can change nothing."
        actions={<AddButton onClick={open}>New token</AddButton>}
      />
      {query.data ? (
        <Stack gap="xl">
          <TokenTable
            label="Your tokens"
            list={{ rows: query.data.myPersonalTokens }}
            empty={empty}
          />
          {can('security.manage') && <EveryonesTokens />}
        </Stack>
      ) : (
        <QueryState query={query} />
      )}

      {isAdding && <TokenDialog onCreated={setSecret} onClose={close} />}
      {secret && (
        <SecretDialog label="Token" secret={secret} onClose={() => setSecret(null)}>
          Keep it as you would a password: whoever has it reads as you.
        </SecretDialog>
      )}
    </Page>
  );
}

function EveryonesTokens(): ReactNode {
  const list = usePagedList(EveryonesTokensDocument, {}, (data) => data.personalTokens);

  return (
    <Section title="In this workspace" description="Every token that still works.">
      <TokenTable
        label="Everyone’s tokens"
        list={list}
        showsOwner
        empty={<Text c="dimmed">Nobody has one.</Text>}
      />
    </Section>
  );
}
