import { audit, type Context, sql, transaction } from '../../../kit/index.ts';
import type { Reply } from '../providers/ask-model.ts';
import { noteFailure, noteSuccess } from '../providers/breaker.ts';
import { AiRun } from './entities.ts';
import { FAILURES } from './failures.ts';
import type { StartedRun } from './start-run.ts';

export function endRun(
  outside: Context,
  { id, capabilityKey, provider, model, prompt }: StartedRun,
  answer: Reply & { latencyMs: number },
  about: object = {},
): Promise<void> {
  const { failure, modelVersion, inputTokens, outputTokens, latencyMs } = answer;
  const { inputPriceUsd = 0, outputPriceUsd = 0 } =
    provider.models.find(({ name }) => name === model) ?? {};
  const costUsd = ((inputTokens * inputPriceUsd + outputTokens * outputPriceUsd) / 1e6).toFixed(6);

  const wasStopped = failure === 'cancelled' || failure === 'switched_off';
  const status = wasStopped ? 'CANCELLED' : failure ? 'FAILED' : 'SUCCEEDED';

  return transaction(outside, async (ctx) => {
    await ctx.db.update(
      AiRun,
      { id, status: 'RUNNING' },
      { status, failureCode: failure, modelVersion, inputTokens, outputTokens, costUsd, latencyMs },
    );

    if (!failure) await noteSuccess(ctx, provider.id);
    else if (FAILURES[failure].isOutage) await noteFailure(ctx, provider.id);

    await audit(ctx, {
      action: 'ai_run.ended',
      type: 'AiRun',
      row: { ...about, id },
      facts: {
        capability: capabilityKey,
        status,
        model,
        model_version: modelVersion,
        prompt_version: prompt?.versionNo,
      },
    });
  });
}

export async function endLostRuns({ db }: Context): Promise<void> {
  await db.query(sql`
    update intelligence.ai_run set status = 'FAILED', failure_code = 'interrupted'
    where status = 'RUNNING' and overdue_at < now()`);
}
