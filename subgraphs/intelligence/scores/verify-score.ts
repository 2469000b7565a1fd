import { isDeepStrictEqual } from 'node:util';
import { audit, command, refuse } from '../../kit/index.ts';
import type { ScoreVerifyInput } from '../generated.ts';
import { scores } from './entities.ts';
import { hundredthsOf, pinnedCvOf } from './explanation.ts';
import { scorerFor } from './scorer.ts';

export const verifyScore = command(async (ctx, input: ScoreVerifyInput) => {
  const score = await scores.require(ctx, input.scoreId, 'scoreId');
  const scorer = await scorerFor(ctx, score, score.algorithmCodeVersion);

  const cv = await pinnedCvOf(ctx, score);
  if (!cv) refuse('no_readable_cv', 'The CV behind this score is no longer held.');

  const again = scorer(cv, score.receivedOn);
  const isReproduced = isDeepStrictEqual(
    [again.overall, again.band, hundredthsOf(again)],
    [score.overall, score.band, score.contributions],
  );

  await audit(ctx, {
    action: 'score.verified',
    type: 'Score',
    row: score,
    facts: { isReproduced },
  });
  return { scoreId: score.id, isReproduced };
});
