import { type Feature, sql, webhookBody } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { deliveries, endpoints } from './entities.ts';
import { announcers, EVENT_TYPES, labelOf } from './events.ts';
import {
  createEndpoint,
  deleteEndpoint,
  pauseEndpoint,
  rotateSecret,
  updateEndpoint,
} from './manage-endpoints.ts';
import { attemptsOf, isHeld, listDeliveries } from './queries.ts';
import { resendDelivery, testEndpoint } from './send-by-hand.ts';
import { forgetDeliveries, sendDeliveries } from './send-deliveries.ts';

export const webhooksFeature: Feature<Resolvers> = {
  resources: [endpoints, deliveries],

  resolvers: {
    Query: {
      webhookEndpoints: (_, __, ctx) => endpoints.list(ctx, { orderBy: sql`id` }),
      webhookEventTypes: () => EVENT_TYPES,
      webhookDeliveries: (_, args, ctx) => listDeliveries(ctx, args),
    },
    Mutation: {
      webhookEndpointCreate: createEndpoint,
      webhookEndpointUpdate: updateEndpoint,
      webhookEndpointPause: pauseEndpoint,
      webhookEndpointRotateSecret: rotateSecret,
      webhookEndpointTest: testEndpoint,
      webhookEndpointDelete: deleteEndpoint,
      webhookDeliveryResend: resendDelivery,
    },
    WebhookDelivery: {
      eventLabel: ({ eventType }) => labelOf(eventType),
      body: ({ eventType, createdAt, data }) => webhookBody(eventType, createdAt, data),
      isHeld: (delivery, _, ctx) => isHeld(delivery, ctx),
      attempts: ({ id }, _, ctx) => attemptsOf(ctx, id),
    },
  },

  workers: announcers,
  routines: [sendDeliveries, forgetDeliveries],
};
