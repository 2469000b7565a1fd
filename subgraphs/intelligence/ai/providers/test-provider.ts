import { type Context, refuse } from '../../../kit/index.ts';
import type { AiProviderTestInput } from '../../generated.ts';
import { commandWithModel } from '../runs/command-with-model.ts';
import { AiRun } from '../runs/entities.ts';
import { explainFailureCode } from '../runs/failures.ts';
import { invoke } from '../runs/invoke.ts';
import { openRun } from '../runs/start-run.ts';
import { providers } from './entities.ts';

const PATIENCE_MS = 30_000;

/** It goes ahead during a pause, which it ends if it succeeds. */
export const testProvider = commandWithModel(async (ctx, input: AiProviderTestInput) => {
  const provider = await providers.require(ctx, input.aiProviderId, 'aiProviderId');
  const model = provider.models.find(({ name }) => name === (input.model ?? name));
  if (!model) refuse('not_found', 'The provider lists no such model.', 'model');

  const run = await openRun(ctx, 'connection_test', provider, model.name);
  return {
    receipt: { aiRunId: run.id, aiProviderId: provider.id },

    async afterwards(outside) {
      await invoke(outside, run, {
        messages: [{ role: 'user', content: 'Answer with the one word OK.' }],
        patienceMs: PATIENCE_MS,
      });
    },
  };
});

export async function failureOfTest({ db }: Context, runId: unknown): Promise<string | null> {
  if (typeof runId !== 'string') return null;

  const [run] = await db.find(AiRun, { id: runId });
  if (run?.status === 'RUNNING') return 'The test is still running.';
  return explainFailureCode(run?.failureCode);
}
