import { z } from 'zod';
import { command, optionalText, refuse, userIdOf, validate } from '../../../kit/index.ts';
import type { AiRunReviewInput } from '../../generated.ts';
import { AiRunReview, runs } from './entities.ts';
import { payloadOf } from './queries.ts';

export const reviewRun = command(async (ctx, input: AiRunReviewInput) => {
  const run = await runs.require(ctx, input.aiRunId, 'aiRunId');
  if (run.status !== 'SUCCEEDED') refuse('run_has_no_output', 'This run gave nothing to review.');
  const { note } = validate(z.object({ note: optionalText() }), input);

  await ctx.db.insert(AiRunReview, {
    runId: run.id,
    applicationId: (await payloadOf(ctx, run.id))?.applicationId,
    verdict: input.verdict,
    note,
    reviewerId: userIdOf(ctx),
  });
  return { aiRunId: run.id };
});
