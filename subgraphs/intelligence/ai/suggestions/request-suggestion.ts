import { z } from 'zod';
import { describeError } from '../../../kit/explain-failure.ts';
import {
  announce,
  type Context,
  LIMITS,
  optionalText,
  sql,
  transaction,
  userIdOf,
  validate,
} from '../../../kit/index.ts';
import type { AiSuggestionRequestInput } from '../../generated.ts';
import { commandWithModel } from '../runs/command-with-model.ts';
import { asModel, invoke } from '../runs/invoke.ts';
import { type StartedRun, startRun } from '../runs/start-run.ts';
import { AiSuggestion, type AiSuggestionRow } from './entities.ts';
import { KINDS } from './kinds.ts';
import { gatherSources } from './sources.ts';
import { inputFor, splitTitle } from './wording.ts';

const fields = z.object({ instruction: optionalText(LIMITS.aiInstructionCharacters) });

export const requestSuggestion = commandWithModel(async (ctx, input: AiSuggestionRequestInput) => {
  const { suggestion, write } = await beginSuggestion(ctx, input);

  return {
    receipt: { aiSuggestionId: suggestion.id },

    // Not a background job, which would hold a worker and a transaction while the model writes.
    async afterwards(outside) {
      write(outside).catch((error: unknown) =>
        outside.log.error({ error: describeError(error) }, 'a draft could not be kept'),
      );
    },
  };
});

/** Call it in a transaction, and `write` after that has committed. */
export async function beginSuggestion(
  ctx: Context,
  { kind, subjectId, ...rest }: AiSuggestionRequestInput,
): Promise<{ suggestion: AiSuggestionRow; write(outside: Context): Promise<void> }> {
  const { records, ...subject } = await gatherSources(ctx, kind, subjectId);
  const input = inputFor(records, validate(fields, rest).instruction);

  const run = await startRun(ctx, KINDS[kind].capability);
  const suggestion = await ctx.db.insert(AiSuggestion, {
    ...subject,
    kind,
    status: 'DRAFTING',
    runId: run.id,
    requestedById: userIdOf(ctx),
  });
  return { suggestion, write: (outside) => writeDraft(outside, run, suggestion, input) };
}

async function writeDraft(
  outside: Context,
  run: StartedRun,
  { id, kind, applicationId, jobId }: AiSuggestionRow,
  input: string,
): Promise<void> {
  const answer = await invoke(outside, run, {
    messages: [{ role: 'user', content: input }],
    about: { applicationId, jobId },
  });
  const text = answer.text.trim();
  const draft = kind === 'MESSAGE_DRAFT' || kind === 'NEXT_STEP' ? splitTitle(text) : { text };

  await transaction(asModel(outside), async (ctx) => {
    const kept = await ctx.db.update(
      AiSuggestion,
      { id, status: 'DRAFTING' },
      answer.failure ? { status: 'FAILED' } : { ...draft, status: 'PENDING' },
    );
    announce(ctx, 'ai_suggestion', id);

    // It is gone if the candidate was erased meanwhile, and then nothing of them may be written.
    if (kept.length === 0) return;
    await ctx.db.query(sql`
      insert into intelligence.ai_run_payload (run_id, application_id, job_id, input, output)
      values (${run.id}, ${applicationId}, ${jobId}, ${input}, ${answer.text})`);
  });
}
