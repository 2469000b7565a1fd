import { z } from 'zod';
import {
  command,
  type Context,
  LIMITS,
  line,
  refuse,
  sql,
  type UserError,
  validate,
} from '../../../kit/index.ts';
import type {
  AiProviderCreateInput,
  AiProviderDeleteInput,
  AiProviderUpdateInput,
} from '../../generated.ts';
import { AiCapability } from '../capabilities/entities.ts';
import { stopRunsOf } from '../capabilities/stop-runs.ts';
import { addressFault } from './address.ts';
import { AiProvider, providers, SECRET_PURPOSE } from './entities.ts';

const price = z.number().min(0).max(10_000);

const fields = z.object({
  name: line(100),
  kind: z.enum(['ANTHROPIC', 'OPENAI_COMPATIBLE']),
  baseUrl: line(500).transform((url) => url.replace(/\/+$/, '')),
  apiKey: z
    .string()
    .trim()
    .max(2000)
    .regex(/^[!-~]*$/, 'A key has no spaces or accents in it.')
    .nullish(),
  models: z
    .array(z.object({ name: line(), inputPriceUsd: price, outputPriceUsd: price }))
    .min(1)
    .max(LIMITS.aiModels)
    .refine((models) => new Set(models.map(({ name }) => name)).size === models.length, {
      error: 'Name each model once.',
    }),
  timeoutSeconds: z.number().min(1).max(300),
});

function check(ctx: Context, input: AiProviderCreateInput, ...others: (UserError | false)[]) {
  const fault = input.baseUrl.trim() && addressFault(input.baseUrl.trim());
  const { apiKey, ...values } = validate(
    fields,
    input,
    !!fault && { path: 'baseUrl', code: 'field_invalid', message: fault },
    ...others,
  );

  if (apiKey == null) return values;
  return { ...values, sealedSecret: apiKey ? ctx.keys.seal(SECRET_PURPOSE, apiKey) : null };
}

export const createProvider = command(async (ctx, input: AiProviderCreateInput) => {
  if ((await ctx.db.find(AiProvider, {})).length >= LIMITS.aiProviders) {
    refuse('out_of_range', `A workspace has at most ${LIMITS.aiProviders} providers.`);
  }
  return { aiProviderId: (await ctx.db.insert(AiProvider, check(ctx, input))).id };
});

export const updateProvider = command(async (ctx, input: AiProviderUpdateInput) => {
  const { aiProviderId: id } = input;
  const before = await providers.lock(ctx, id, 'aiProviderId', input.expectedVersion);

  const names = input.models.map(({ name }) => name.trim());
  const bound = await ctx.db.find(AiCapability, { providerId: id });
  const missed = bound.find(({ model }) => model && !names.includes(model));
  // Or the key, which nobody may read, could be had by sending it to one's own server.
  const hasMoved = URL.parse(input.baseUrl.trim())?.origin !== URL.parse(before.baseUrl)?.origin;

  const values = check(
    ctx,
    input,
    !!missed && {
      path: 'models',
      code: 'model_in_use',
      message: `A capability uses ${missed.model}. Give it another model first.`,
    },
    hasMoved &&
      !!before.sealedSecret &&
      input.apiKey == null && {
        path: 'apiKey',
        code: 'required',
        message: 'Enter the key again, since it would go to another address.',
      },
  );

  await ctx.db.update(AiProvider, { id }, { ...values, failuresInRow: 0, pausedUntil: null });
  return { aiProviderId: id };
});

export const deleteProvider = command(async (ctx, input: AiProviderDeleteInput) => {
  const { id } = await providers.lock(ctx, input.aiProviderId, 'aiProviderId');

  const unbound = { providerId: null, model: null };
  for (const { key } of await ctx.db.update(AiCapability, { providerId: id }, unbound)) {
    stopRunsOf(ctx, key);
  }

  await ctx.db.query(sql`delete from intelligence.ai_provider where id = ${id}`);
  return { deletedId: id };
});
