import {
  ApiError,
  type Context,
  LIMITS,
  takeTurns,
  transaction,
  userIdOf,
} from '../../../kit/index.ts';
import { availabilityOf } from '../capabilities/availability.ts';
import type { CapabilityKey } from '../capabilities/catalogue.ts';
import {
  AiCapability,
  AiPromptVersion,
  type AiPromptVersionRow,
} from '../capabilities/entities.ts';
import { quotaExceeded, usageOf } from '../capabilities/quota.ts';
import { noteAttempt } from '../providers/breaker.ts';
import { AiProvider, type AiProviderRow } from '../providers/entities.ts';
import { AiRun, type AiRunRow } from './entities.ts';

/** A run that has its place in the ledger, with the settings that it is pinned to. */
export interface StartedRun {
  id: string;
  capabilityKey: AiRunRow['capabilityKey'];
  provider: AiProviderRow;
  model: string;
  prompt: AiPromptVersionRow | undefined;
}

const GRACE_SECONDS = 30;

const UNAVAILABLE = {
  SWITCHED_OFF: ['ai_capability_disabled', 'An administrator has switched this off.'],
  NO_MODEL: ['ai_provider_unavailable', 'No model has been set up for this.'],
  PROVIDER_DOWN: ['ai_provider_unavailable', 'The AI provider is down. Try again in a minute.'],
};

function unavailableAs(reason: keyof typeof UNAVAILABLE): ApiError {
  const [code = '', message = ''] = UNAVAILABLE[reason];
  return new ApiError('dependency_unavailable', code, message);
}

/**
 * Admits a run for the person who asks, or throws why not. It joins the caller's transaction; pass
 * the result to `invoke` after that has committed.
 */
export function startRun(caller: Context, key: CapabilityKey): Promise<StartedRun> {
  return transaction(caller, async (inside) => {
    // One at a time, and read afresh, so that two cannot both take the last of a quota.
    await takeTurns(inside, 'ai quota');
    const ctx = { ...inside, cache: {} };

    const availability = await availabilityOf(ctx, key);
    if (availability !== 'AVAILABLE' && availability !== 'BUDGET_SPENT') {
      throw unavailableAs(availability);
    }
    await requireQuota(ctx);

    const [capability] = await ctx.db.find(AiCapability, { key });
    if (!capability?.providerId || !capability.model) throw unavailableAs('NO_MODEL');
    const [provider] = await ctx.db.find(AiProvider, { id: capability.providerId });
    if (!provider) throw unavailableAs('NO_MODEL');
    const [prompt] = await ctx.db.find(AiPromptVersion, { id: capability.promptVersionId });

    await noteAttempt(ctx, provider.id);
    return openRun(ctx, key, provider, capability.model, prompt);
  });
}

async function requireQuota(ctx: Context): Promise<void> {
  const usage = await usageOf(ctx);

  if (usage.spentUsd >= usage.monthlyBudgetUsd) {
    const message = 'This month’s budget for AI is spent.';
    throw quotaExceeded('ai_budget_spent', message, usage.monthEndsAt);
  }
  if (usage.runsToday >= usage.dailyRunsPerPerson) {
    const message = 'You have used today’s quota for AI. It starts again at midnight UTC.';
    throw quotaExceeded('ai_quota_exceeded', message, usage.dayEndsAt);
  }
  if (usage.runsUnderWay >= LIMITS.aiRunsAtOnce) {
    const message = 'The model is still working on your earlier requests.';
    throw new ApiError('rate_limited', 'rate_limited', message, 5);
  }
}

export async function openRun(
  ctx: Context,
  capabilityKey: StartedRun['capabilityKey'],
  provider: AiProviderRow,
  model: string,
  prompt?: AiPromptVersionRow,
): Promise<StartedRun> {
  const { id } = await ctx.db.insert(AiRun, {
    capabilityKey,
    status: 'RUNNING',
    actorId: userIdOf(ctx),
    requestId: ctx.requestId,
    providerId: provider.id,
    providerName: provider.name,
    model,
    promptVersionId: prompt?.id,
    overdueAt: new Date(Date.now() + (provider.timeoutSeconds + GRACE_SECONDS) * 1000),
  });
  return { id, capabilityKey, provider, model, prompt };
}

/** For an answer that took no model. It costs nothing and counts against no quota. Gives its id. */
export async function recordRunWithoutModel(
  ctx: Context,
  capabilityKey: CapabilityKey,
  latencyMs: number,
): Promise<string> {
  const { id } = await ctx.db.insert(AiRun, {
    capabilityKey,
    status: 'SUCCEEDED',
    actorId: userIdOf(ctx),
    requestId: ctx.requestId,
    latencyMs: Math.round(latencyMs),
  });
  return id;
}
