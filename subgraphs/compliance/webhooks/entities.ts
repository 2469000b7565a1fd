import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, resource, type Row, versioned } from '../../kit/index.ts';

export const WebhookEndpoint = defineEntity({
  name: 'WebhookEndpoint',
  tableName: 'compliance.webhook_endpoint',
  properties: {
    ...versioned,
    label: column.text(),
    url: column.text(),
    eventTypes: column.array(),
    isPaused: column.boolean().default(false),
    sealedSecret: column.text(),
    previousSealedSecret: column.text().nullable(),
    previousSecretExpiresAt: column.datetime().nullable(),
  },
});
export type WebhookEndpointRow = Row<typeof WebhookEndpoint>;

export const WebhookDelivery = defineEntity({
  name: 'WebhookDelivery',
  tableName: 'compliance.webhook_delivery',
  properties: {
    ...created,
    endpointId: column.uuid(),
    eventType: column.text(),
    data: column.json<Record<string, unknown>>(),
    status: column.enum(['PENDING', 'DELIVERED', 'FAILED'] as const).default('PENDING'),
    nextAttemptAt: column.datetime().nullable().defaultRaw('now()'),
    isManual: column.boolean().default(false),
  },
});
export type WebhookDeliveryRow = Row<typeof WebhookDelivery>;

export const WebhookAttempt = defineEntity({
  name: 'WebhookAttempt',
  tableName: 'compliance.webhook_attempt',
  properties: {
    ...created,
    deliveryId: column.uuid(),
    durationMs: column.integer(),
    error: column.text().nullable(),
  },
});
export type WebhookAttemptRow = Row<typeof WebhookAttempt>;

export const endpoints = resource({ entity: WebhookEndpoint, readBy: 'security.manage' });
export const deliveries = resource({ entity: WebhookDelivery, readBy: 'security.manage' });
export const attempts = resource({ entity: WebhookAttempt, readBy: 'security.manage' });

export const SECRET_PURPOSE = 'webhook-endpoint';
