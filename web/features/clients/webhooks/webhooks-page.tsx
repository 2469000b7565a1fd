import { useQuery } from '@apollo/client/react';
import { Badge, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconWebhook } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  EmptyState,
  Page,
  PageHeader,
  plural,
  QueryState,
} from '../../../kit/index.ts';
import { SecretDialog } from '../secret-dialog.tsx';
import { Deliveries } from './deliveries.tsx';
import { EndpointDialog } from './endpoint-dialog.tsx';
import { EndpointMenu } from './endpoint-menu.tsx';
import { type EndpointRowFragment, WebhookEndpointsDocument } from './webhooks.generated.ts';

const facts: Column<EndpointRowFragment>[] = [
  {
    header: 'Endpoint',
    cell: ({ label, url }) => (
      <>
        <Text fw={500}>{label}</Text>
        <Text size="xs" c="dimmed" truncate>
          {url}
        </Text>
      </>
    ),
  },
  {
    header: 'Told of',
    width: 120,
    isSecondary: true,
    cell: ({ eventTypes }) => plural(eventTypes.length, 'event'),
  },
  {
    header: 'Status',
    width: 110,
    cell: ({ isPaused }) =>
      isPaused ? <Badge color="gray">Paused</Badge> : <Badge color="green">On</Badge>,
  },
];

export default function WebhooksPage(): ReactNode {
  const query = useQuery(WebhookEndpointsDocument);
  const rows = query.data?.webhookEndpoints;
  const [isAdding, { open, close }] = useDisclosure();
  const [secret, setSecret] = useState<string | null>(null);

  const actions: Column<EndpointRowFragment> = {
    header: 'Actions',
    width: 48,
    isHeaderHidden: true,
    align: 'right',
    cell: (endpoint) => <EndpointMenu endpoint={endpoint} onSecret={setSecret} />,
  };

  return (
    <Page>
      <PageHeader
        title="Webhooks"
        description="Tell other systems when something happens. They are sent ids, never personal data."
        actions={<AddButton onClick={open}>Add an endpoint</AddButton>}
      />
      {rows ? (
        <Stack gap="xl">
          <DataTable
            label="Endpoints"
            columns={[...facts, actions]}
            list={{ rows }}
            empty={
              <EmptyState
                icon={IconWebhook}
                title="No endpoints yet"
                description="Add one to start onboarding when an offer is accepted, or to pass on an erasure."
              />
            }
          />
          {rows.length > 0 && <Deliveries endpoints={rows} />}
        </Stack>
      ) : (
        <QueryState query={query} />
      )}

      {isAdding && <EndpointDialog onSecret={setSecret} onClose={close} />}
      {secret && (
        <SecretDialog label="Signing secret" secret={secret} onClose={() => setSecret(null)}>
          Give it to the receiver, which checks each delivery with a Standard Webhooks library.
        </SecretDialog>
      )}
    </Page>
  );
}
