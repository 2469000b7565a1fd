import { type Context, userIdOf } from '../../../kit/index.ts';
import { GROUND_RULES } from '../capabilities/catalogue.ts';
import { AiCapability } from '../capabilities/entities.ts';
import { whenStopped } from '../capabilities/stop-runs.ts';
import type { Question, Reply } from '../providers/ask-model.ts';
import { SECRET_PURPOSE } from '../providers/entities.ts';
import { endRun } from './end-run.ts';
import type { FailureCode } from './failures.ts';
import type { StartedRun } from './start-run.ts';

interface Invocation extends Question {
  /** Follows the prompt, so it is the server's own words alone: today's date, say. */
  situation?: string;
  signal?: AbortSignal;
  /** To wait less than the provider's own timeout. */
  patienceMs?: number;
  /** For the audit event. */
  about?: { applicationId?: string | null; jobId?: string };
}

export interface Answer extends Reply {
  latencyMs: number;
}

/**
 * Asks the run's model, as the person who started it, and ends the run in the ledger. A provider's
 * failure is the answer's `failure`, not an error. It holds no connection while it waits, so call it
 * outside any transaction, and so never in a worker.
 */
export async function invoke(ctx: Context, run: StartedRun, given: Invocation): Promise<Answer> {
  if (ctx.afterCommit) throw new Error('A model must not be waited for inside a transaction');

  const startedAt = performance.now();
  const reply = await askUnlessStopped(ctx, run, given);
  const answer = { ...reply, latencyMs: Math.round(performance.now() - startedAt) };

  await endRun(asModel(ctx), run, answer, given.about);
  return answer;
}

/** For the audit log: a model did it, for the person who asked. */
export function asModel(ctx: Context): Context {
  const onBehalfOfUserId = ctx.actor.onBehalfOfUserId ?? userIdOf(ctx);
  const actor = { kind: 'ai_agent', userId: null, onBehalfOfUserId } as const;
  return { ...ctx, actor, source: 'assistant', operation: 'ai_run' };
}

async function askUnlessStopped(ctx: Context, run: StartedRun, given: Invocation): Promise<Reply> {
  const { provider, model, prompt, capabilityKey } = run;
  const { askModel } = await import('../providers/ask-model.ts');

  const control = new AbortController();
  let stoppedAs: FailureCode | null = null;
  const stop = (reason: FailureCode) => (): void => {
    stoppedAs ??= reason;
    control.abort();
  };

  const patienceMs = Math.min(provider.timeoutSeconds * 1000, given.patienceMs ?? Infinity);
  const timer = setTimeout(stop('timed_out'), patienceMs);
  const stopListening = whenStopped(ctx, capabilityKey, stop('switched_off'));
  given.signal?.addEventListener('abort', stop('cancelled'));

  // Before, for a switch thrown since the run started; after, should NATS have lost the word.
  async function heedSwitch(): Promise<void> {
    if (capabilityKey === 'connection_test') return;
    const [capability] = await ctx.db.find(AiCapability, { key: capabilityKey });
    if (!capability?.isEnabled || !capability.model) stop('switched_off')();
  }

  try {
    if (given.signal?.aborted) stop('cancelled')();
    await heedSwitch();

    const apiKey = ctx.keys.open(SECRET_PURPOSE, provider.sealedSecret ?? '') ?? '';
    const system = [prompt?.text, GROUND_RULES, given.situation].filter(Boolean).join('\n\n');
    const reply = await askModel({ ...provider, model, apiKey }, system, given, control.signal);

    await heedSwitch();
    const failure = stoppedAs ?? reply.failure ?? (reply.text.trim() ? null : 'answer_empty');
    return { ...reply, failure };
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}
