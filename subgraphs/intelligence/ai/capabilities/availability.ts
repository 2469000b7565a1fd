import { type Context, perContext, sql } from '../../../kit/index.ts';
import type { AiAvailability } from '../../generated.ts';
import { pauseOf } from '../providers/breaker.ts';
import type { CapabilityKey } from './catalogue.ts';
import type { AiCapabilityRow } from './entities.ts';
import { usageOf } from './quota.ts';

// Not through the resource: those who may not read the configuration still depend on it.
const settingsOf = perContext(({ db }) =>
  db.query<AiCapabilityRow & { pausedUntil: Date | null }>(sql`
    select capability.*, provider.paused_until
    from intelligence.ai_capability capability
    left join intelligence.ai_provider provider on provider.id = capability.provider_id`),
);

/** Whether a model would be asked now, apart from the asker's own quota. */
export async function availabilityOf(ctx: Context, key: CapabilityKey): Promise<AiAvailability> {
  const capability = (await settingsOf(ctx)).find((one) => one.key === key);
  if (!capability?.isEnabled) return 'SWITCHED_OFF';
  if (!capability.model) return 'NO_MODEL';
  if (pauseOf(capability)) return 'PROVIDER_DOWN';

  const { spentUsd, monthlyBudgetUsd } = await usageOf(ctx);
  return spentUsd >= monthlyBudgetUsd ? 'BUDGET_SPENT' : 'AVAILABLE';
}
