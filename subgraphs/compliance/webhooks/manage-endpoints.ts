import { z } from 'zod';
import {
  command,
  commandWithSecret,
  type Context,
  destinationFault,
  LIMITS,
  line,
  newWebhookSecret,
  refuse,
  sql,
  takeTurns,
  validate,
} from '../../kit/index.ts';
import type {
  WebhookEndpointCreateInput,
  WebhookEndpointDeleteInput,
  WebhookEndpointPauseInput,
  WebhookEndpointRotateSecretInput,
  WebhookEndpointUpdateInput,
} from '../generated.ts';
import { endpoints, SECRET_PURPOSE, WebhookEndpoint, type WebhookEndpointRow } from './entities.ts';
import { EVENT_TYPES } from './events.ts';

const OVERLAP_MS = 24 * 3600_000;

const fields = z.object({
  label: line(100),
  url: line(2000),
  eventTypes: z
    .array(z.enum(EVENT_TYPES.map(({ name }) => name)))
    .min(1, 'Choose at least one event.')
    .transform((names) => [...new Set(names)]),
});

function validated({ config }: Context, input: z.input<typeof fields>): z.infer<typeof fields> {
  const url = input.url.trim();
  const message = url && destinationFault(config, url);
  const faults = message ? [{ path: 'url', code: 'url_not_allowed', message }] : [];
  return validate(fields, input, ...faults);
}

export function lockEndpoint(
  ctx: Context,
  input: { webhookEndpointId: string; expectedVersion?: number },
): Promise<WebhookEndpointRow> {
  return endpoints.lock(ctx, input.webhookEndpointId, 'webhookEndpointId', input.expectedVersion);
}

export const createEndpoint = commandWithSecret(
  newWebhookSecret,
  async (ctx, input: WebhookEndpointCreateInput, secret) => {
    await takeTurns(ctx, 'webhook endpoints');
    if ((await ctx.db.find(WebhookEndpoint, {})).length >= LIMITS.webhookEndpoints) {
      refuse('too_many_endpoints', `There can be at most ${LIMITS.webhookEndpoints} endpoints.`);
    }

    const { id } = await ctx.db.insert(WebhookEndpoint, {
      ...validated(ctx, input),
      isPaused: input.isPaused,
      sealedSecret: ctx.keys.seal(SECRET_PURPOSE, secret),
    });
    return { webhookEndpointId: id };
  },
);

export const updateEndpoint = command(async (ctx, input: WebhookEndpointUpdateInput) => {
  const { id } = await lockEndpoint(ctx, input);

  await ctx.db.update(WebhookEndpoint, { id }, validated(ctx, input));
  return { webhookEndpointId: id };
});

export const pauseEndpoint = command(async (ctx, input: WebhookEndpointPauseInput) => {
  const { id } = await lockEndpoint(ctx, input);

  await ctx.db.update(WebhookEndpoint, { id }, { isPaused: input.isPaused });
  return { webhookEndpointId: id };
});

export const rotateSecret = commandWithSecret(
  newWebhookSecret,
  async (ctx, input: WebhookEndpointRotateSecretInput, secret) => {
    const { id, sealedSecret } = await lockEndpoint(ctx, input);

    const secrets = {
      sealedSecret: ctx.keys.seal(SECRET_PURPOSE, secret),
      previousSealedSecret: sealedSecret,
      previousSecretExpiresAt: new Date(Date.now() + OVERLAP_MS),
    };
    await ctx.db.update(WebhookEndpoint, { id }, secrets);
    return { webhookEndpointId: id };
  },
);

export const deleteEndpoint = command(async (ctx, input: WebhookEndpointDeleteInput) => {
  const { id } = await lockEndpoint(ctx, input);

  await ctx.db.query(sql`delete from compliance.webhook_endpoint where id = ${id}`);
  return {};
});
