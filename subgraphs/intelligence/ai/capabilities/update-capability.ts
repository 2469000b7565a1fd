import { command, type Context, refuse } from '../../../kit/index.ts';
import type { AiCapabilityUpdateInput } from '../../generated.ts';
import { providers } from '../providers/entities.ts';
import { AiCapability, capabilities, promptVersions } from './entities.ts';
import { stopRunsOf } from './stop-runs.ts';

export const updateCapability = command(async (ctx, input: AiCapabilityUpdateInput) => {
  const { aiCapabilityId: id, isEnabled, promptVersionId, model } = input;

  // The provider is locked first, as when it is removed.
  const binding = await bindingOf(ctx, model);
  const { key } = await capabilities.lock(ctx, id, 'aiCapabilityId', input.expectedVersion);
  if (promptVersionId) await promptVersions.require(ctx, promptVersionId, 'promptVersionId');

  await ctx.db.update(
    AiCapability,
    { id },
    {
      ...binding,
      isEnabled: isEnabled ?? undefined,
      promptVersionId: promptVersionId || undefined,
    },
  );

  if (isEnabled === false || model === null) stopRunsOf(ctx, key);
  return { aiCapabilityId: id };
});

async function bindingOf(ctx: Context, model: AiCapabilityUpdateInput['model']) {
  if (model === undefined) return {};
  if (model === null) return { providerId: null, model: null };

  const provider = await providers.lock(ctx, model.providerId, 'model.providerId');
  if (!provider.models.some(({ name }) => name === model.name)) {
    refuse('not_found', 'The provider lists no such model.', 'model.name');
  }
  return { providerId: provider.id, model: model.name };
}
