import { Select, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import {
  type Column,
  DataTable,
  filterOn,
  RelativeTime,
  Section,
  usePagedList,
  useUrlFilters,
} from '../../../kit/index.ts';
import { DeliveryDialog, DeliveryStatus } from './delivery-dialog.tsx';
import {
  type DeliveryRowFragment,
  type EndpointRowFragment,
  WebhookDeliveriesDocument,
} from './webhooks.generated.ts';

const STATUSES = [
  { value: 'PENDING', label: 'Still to be delivered' },
  { value: 'DELIVERED', label: 'Delivered' },
  { value: 'FAILED', label: 'Failed' },
] as const;

const columns: Column<DeliveryRowFragment>[] = [
  { header: 'Event', cell: ({ eventLabel }) => eventLabel },
  { header: 'Endpoint', isSecondary: true, cell: ({ endpoint }) => endpoint.label },
  { header: 'Status', width: 120, cell: (delivery) => <DeliveryStatus delivery={delivery} /> },
  { header: 'Attempts', width: 90, isSecondary: true, cell: ({ attempts }) => attempts.length },
  { header: 'When', width: 130, cell: ({ createdAt }) => <RelativeTime value={createdAt} /> },
];

export function Deliveries({ endpoints }: { endpoints: EndpointRowFragment[] }): ReactNode {
  const { filters, bind, isFiltered } = useUrlFilters({ endpoint: '', status: '' });
  const filter = {
    endpointId: endpoints.find(({ id }) => id === filters.endpoint)?.id,
    status: STATUSES.find(({ value }) => value === filters.status)?.value,
  };
  const list = usePagedList(
    WebhookDeliveriesDocument,
    { filter },
    (data) => data.webhookDeliveries,
  );

  const [openId, setOpenId] = useState<string | null>(null);
  const opened = list.rows.find(({ id }) => id === openId);

  // Only while one is about to be sent: a screen that always asked would keep its session awake.
  useInterval(() => list.rows.some(isAboutToGo) && list.refetch(), 2000, { autoInvoke: true });

  const pickers = (
    <>
      <Select
        data={endpoints.map(({ id, label }) => ({ value: id, label }))}
        {...filterOn('Endpoint', bind('endpoint'))}
      />
      <Select data={STATUSES} {...filterOn('Status', bind('status'))} />
    </>
  );

  return (
    <Section title="Deliveries" description="Of the last 30 days." actions={pickers}>
      <DataTable
        label="Deliveries"
        columns={columns}
        list={list}
        onOpen={({ id }) => setOpenId(id)}
        empty={
          <Text c="dimmed">
            {isFiltered ? 'None fit these filters.' : 'Nothing has been sent yet.'}
          </Text>
        }
      />
      {opened && <DeliveryDialog delivery={opened} onClose={() => setOpenId(null)} />}
    </Section>
  );
}

function isAboutToGo({ isHeld, nextAttemptAt }: DeliveryRowFragment): boolean {
  return !isHeld && nextAttemptAt !== null && Date.parse(nextAttemptAt) < Date.now() + 90_000;
}
