import { command, refuse } from '../../kit/index.ts';
import type { WebhookDeliveryResendInput, WebhookEndpointTestInput } from '../generated.ts';
import { deliveries, WebhookDelivery } from './entities.ts';
import { lockEndpoint } from './manage-endpoints.ts';

export const testEndpoint = command(async (ctx, input: WebhookEndpointTestInput) => {
  const { id: endpointId } = await lockEndpoint(ctx, input);

  const ping = { endpointId, eventType: 'ping', data: { endpointId }, isManual: true };
  const { id } = await ctx.db.insert(WebhookDelivery, ping);
  return { webhookDeliveryId: id };
});

export const resendDelivery = command(async (ctx, input: WebhookDeliveryResendInput) => {
  const { id, status } = await deliveries.lock(ctx, input.webhookDeliveryId, 'webhookDeliveryId');
  if (status === 'PENDING') refuse('delivery_pending', 'This is still being tried.');

  const again = { status: 'PENDING', nextAttemptAt: new Date(), isManual: true } as const;
  await ctx.db.update(WebhookDelivery, { id }, again);
  return { webhookDeliveryId: id };
});
