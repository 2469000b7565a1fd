import { z } from 'zod';
import {
  command,
  type Context,
  HOUR,
  line,
  newWebhookSecret,
  stableKey,
  validate,
} from '../../../kit/index.ts';
import type {
  AssessmentProviderCreateInput,
  AssessmentProviderRotateSecretInput,
  AssessmentProviderSetEnabledInput,
} from '../../generated.ts';
import { AssessmentProvider, type AssessmentProviderRow, providers } from './entities.ts';

const PURPOSE = 'assessment-provider';

const newSealedSecret = ({ keys }: Context): string => keys.seal(PURPOSE, newWebhookSecret());

export function oldSecretExpiry({ oldSecretExpiresAt }: AssessmentProviderRow): Date | null {
  return oldSecretExpiresAt && oldSecretExpiresAt > new Date() ? oldSecretExpiresAt : null;
}

/** The present one first. */
export function secretsOf({ keys }: Context, provider: AssessmentProviderRow): string[] {
  return [provider.sealedSecret, oldSecretExpiry(provider) && provider.sealedOldSecret].flatMap(
    (sealed) => (sealed && keys.open(PURPOSE, sealed)) || [],
  );
}

export function webhookUrlOf({ config }: Context, { key }: AssessmentProviderRow): string {
  return new URL(`/webhooks/assessment-providers/${key}`, config.publicUrl).href;
}

export const createProvider = command(async (ctx, input: AssessmentProviderCreateInput) => {
  const fields = validate(z.object({ key: stableKey, name: line(100) }), input);
  const { id } = await ctx.db.insert(AssessmentProvider, {
    ...fields,
    sealedSecret: newSealedSecret(ctx),
  });
  return { providerId: id };
});

export const setProviderEnabled = command(async (ctx, input: AssessmentProviderSetEnabledInput) => {
  const { id } = await providers.lock(ctx, input.providerId, 'providerId');
  await ctx.db.update(AssessmentProvider, { id }, { isEnabled: input.isEnabled });
  return { providerId: id };
});

export const rotateSecret = command(async (ctx, input: AssessmentProviderRotateSecretInput) => {
  const { id, sealedSecret } = await providers.lock(ctx, input.providerId, 'providerId');
  const { overlapHours } = validate(
    z.object({
      overlapHours: z
        .number()
        .min(0)
        .max(7 * 24),
    }),
    input,
  );

  await ctx.db.update(
    AssessmentProvider,
    { id },
    {
      sealedSecret: newSealedSecret(ctx),
      sealedOldSecret: overlapHours > 0 ? sealedSecret : null,
      oldSecretExpiresAt: overlapHours > 0 ? new Date(Date.now() + overlapHours * HOUR) : null,
    },
  );
  return { providerId: id };
});
