import { Badge, Button, Group, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  Fact,
  Facts,
  formatDateTime,
  useAction,
} from '../../../kit/index.ts';
import { CodeBlock } from '../code-block.tsx';
import {
  type DeliveryRowFragment as Delivery,
  ResendDeliveryDocument,
} from './webhooks.generated.ts';

export function DeliveryStatus({ delivery }: { delivery: Delivery }): ReactNode {
  if (delivery.status === 'DELIVERED') return <Badge color="green">Delivered</Badge>;
  if (delivery.status === 'FAILED') return <Badge color="red">Failed</Badge>;
  if (delivery.isHeld) return <Badge color="gray">Waiting</Badge>;

  return delivery.attempts[0]?.error ? (
    <Badge color="yellow">Retrying</Badge>
  ) : (
    <Badge>Sending</Badge>
  );
}

const columns: Column<Delivery['attempts'][number]>[] = [
  { header: 'Attempt', width: 200, cell: ({ createdAt }) => formatDateTime(createdAt) },
  { header: 'Result', cell: ({ error }) => error ?? 'Accepted' },
  { header: 'Took', width: 90, align: 'right', cell: ({ durationMs }) => `${durationMs} ms` },
];

export function DeliveryDialog({
  delivery,
  onClose,
}: {
  delivery: Delivery;
  onClose: () => void;
}): ReactNode {
  const { id, eventLabel, endpoint, status, isHeld, nextAttemptAt, body, attempts } = delivery;
  const resend = useAction(ResendDeliveryDocument);

  return (
    <Modal opened title={eventLabel} size="lg" onClose={onClose}>
      <Stack>
        <Facts>
          <Fact label="Endpoint">{endpoint.label}</Fact>
          <Fact label="Status">
            <DeliveryStatus delivery={delivery} />
          </Fact>
          {nextAttemptAt && (
            <Fact label="Next attempt">
              {isHeld ? 'When the endpoint is resumed' : formatDateTime(nextAttemptAt)}
            </Fact>
          )}
          <Fact label="webhook-id">{id}</Fact>
        </Facts>
        <CodeBlock text={JSON.stringify(JSON.parse(body), null, 2)} />
        <DataTable label="Attempts" columns={columns} list={{ rows: attempts }} empty={null} />
        {status !== 'PENDING' && (
          <Group justify="flex-end">
            <Button
              variant="default"
              loading={resend.isPending}
              onClick={() => void resend.run({ webhookDeliveryId: id })}
            >
              Send again
            </Button>
          </Group>
        )}
      </Stack>
    </Modal>
  );
}
