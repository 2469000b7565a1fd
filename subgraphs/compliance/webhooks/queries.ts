import { type Context, type Page, sql } from '../../kit/index.ts';
import type { QueryWebhookDeliveriesArgs } from '../generated.ts';
import { attempts, deliveries, endpoints, type WebhookDeliveryRow } from './entities.ts';

export function listDeliveries(
  ctx: Context,
  args: QueryWebhookDeliveriesArgs,
): Promise<Page<WebhookDeliveryRow>> {
  const { endpointId, status } = args.filter ?? {};

  return deliveries.page(ctx, args, {
    where: [endpointId && sql`endpoint_id = ${endpointId}`, status && sql`status = ${status}`],
    sort: { by: [], descending: true },
  });
}

export const attemptsOf = attempts.listBy('deliveryId', sql`id desc`);

export async function isHeld(delivery: WebhookDeliveryRow, ctx: Context): Promise<boolean> {
  if (delivery.status !== 'PENDING' || delivery.isManual) return false;
  return (await endpoints.load(ctx, delivery.endpointId))?.isPaused ?? false;
}
