import { z } from 'zod';
import { ApiError, command, perContext, sql, validate } from '../../../kit/index.ts';
import type { AiQuotaUpdateInput } from '../../generated.ts';
import { AiQuota, type AiQuotaRow, quotas } from './entities.ts';

interface Usage extends AiQuotaRow {
  spentUsd: number;
  monthEndsAt: Date;
  /** The caller's own, with a model. */
  runsToday: number;
  runsUnderWay: number;
  dayEndsAt: Date;
}

/** Days and months are UTC's. */
export const usageOf = perContext(async ({ db, actor }) => {
  const [usage] = await db.query<Usage>(sql`
    select ai_quota.*,
      (select coalesce(sum(cost_usd), 0)::float8 from intelligence.ai_run
       where created_at >= date_trunc('month', now())) as spent_usd,
      date_trunc('month', now()) + interval '1 month' as month_ends_at,
      (select count(*) from intelligence.ai_run
       where actor_id = ${actor.userId} and created_at >= date_trunc('day', now())
         and model is not null) as runs_today,
      (select count(*) from intelligence.ai_run
       where actor_id = ${actor.userId} and status = 'RUNNING' and overdue_at > now()) as runs_under_way,
      date_trunc('day', now()) + interval '1 day' as day_ends_at
    from intelligence.ai_quota`);

  if (!usage) throw new Error('The AI quota has no row');
  return usage;
});

export function quotaExceeded(code: string, message: string, resetAt: Date): ApiError {
  const seconds = Math.max(1, Math.ceil((resetAt.getTime() - Date.now()) / 1000));
  const error = new ApiError('rate_limited', code, message, seconds);
  error.extensions.quotaResetAt = resetAt.toISOString();
  return error;
}

const fields = z.object({
  dailyRunsPerPerson: z.number().min(0).max(10_000),
  monthlyBudgetUsd: z.number().min(1).max(1_000_000),
});

export const updateQuota = command(async (ctx, input: AiQuotaUpdateInput) => {
  const { id } = await usageOf(ctx);
  await quotas.lock(ctx, id, 'expectedVersion', input.expectedVersion);

  await ctx.db.update(AiQuota, { id }, validate(fields, input));
  return { aiQuotaId: id };
});
