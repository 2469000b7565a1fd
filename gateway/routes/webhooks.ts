import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { receiveAssessmentResult } from '../../subgraphs/kit/contracts/assessments.ts';
import { receiveWebhook } from '../../subgraphs/kit/contracts/webhooks.ts';
import { ApiError } from '../../subgraphs/kit/errors.ts';
import { LIMITS } from '../../subgraphs/kit/limits.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { type Door, strangerOf } from '../door.ts';

const signing = z.object({
  'webhook-id': z.string().min(1).max(200),
  'webhook-timestamp': z.coerce.number().int(),
  'webhook-signature': z.string(),
});

const UNSIGNED = new ApiError(
  'authentication_error',
  'signature_missing',
  'Send the headers webhook-id, webhook-timestamp and webhook-signature.',
);

function messageOf(request: FastifyRequest) {
  const headers = signing.parse(request.headers);
  return {
    id: headers['webhook-id'],
    timestamp: headers['webhook-timestamp'],
    signature: headers['webhook-signature'],
    body: String(request.body ?? ''),
  };
}

export function webhookRoutes(server: FastifyInstance, door: Door): void {
  server.register(async (routes) => {
    // The signature is over the body exactly as it was sent.
    routes.removeAllContentTypeParsers();
    routes.addContentTypeParser('*', { parseAs: 'string' }, (_, body, done) => done(null, body));

    // Before the body is read, since it may be large.
    routes.addHook('onRequest', async ({ ip, headers }) => {
      await door.rateLimits.consume('webhooks', ip);
      if (!signing.safeParse(headers).success) throw UNSIGNED;
    });

    const options = { bodyLimit: LIMITS.inboundWebhookBytes };
    routes.post('/webhooks/intake/:channelKey', options, async (request, reply) => {
      const { isNew, ...receipt } = await call(door, strangerOf(request), receiveWebhook, {
        ...z.object({ channelKey: z.string() }).parse(request.params),
        ...messageOf(request),
      });

      return reply.code(isNew ? 202 : 200).send(receipt);
    });

    routes.post('/webhooks/assessment-providers/:providerKey', async (request, reply) => {
      const { isNew, ...receipt } = await call(door, strangerOf(request), receiveAssessmentResult, {
        ...z.object({ providerKey: z.string() }).parse(request.params),
        ...messageOf(request),
      });

      return reply.code(isNew ? 202 : 200).send(receipt);
    });
  });
}
