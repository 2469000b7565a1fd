import { ApiError, type Context } from '../../kit/index.ts';
import { availabilityOf } from '../ai/capabilities/availability.ts';
import type { AssistantCapabilities } from '../generated.ts';
import { mayRun, TOOLS } from './tools/tools.ts';

export async function capabilitiesOf(ctx: Context): Promise<AssistantCapabilities> {
  const availability = await availabilityOf(ctx, 'assistant');

  return {
    isEnabled: availability !== 'SWITCHED_OFF',
    hasModel: availability === 'AVAILABLE',
    tools: TOOLS.map((tool) => ({ ...tool, isAvailable: mayRun(ctx, tool) })),
    limits: [
      'It sees only what you can see.',
      'It changes nothing: only a person moves, rejects, merges or offers.',
      'Beyond what a CV says, it does not look up contact details, notes, messages or anyone’s pay.',
    ],
  };
}

export async function requireEnabled(ctx: Context): Promise<void> {
  if ((await availabilityOf(ctx, 'assistant')) !== 'SWITCHED_OFF') return;

  const message = 'An administrator has switched the assistant off.';
  throw new ApiError('dependency_unavailable', 'ai_capability_disabled', message);
}
