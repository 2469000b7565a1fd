import { type Context, sql } from '../../kit/index.ts';
import type { Scorer } from '../matching/score-cv.ts';
import { inChunks, type ScoringInput, withScorers } from './scorer.ts';

const CHUNK = 250;

interface Trial {
  configVersionId: string;
  applicationIds: string[];
  onProgress?: (done: number) => Promise<void>;
}

/** Works through applications as another version would score them. Those with no CV are left out. */
export async function tryOut<Result>(
  ctx: Context,
  { configVersionId, applicationIds, onProgress }: Trial,
  work: (input: ScoringInput, scorer: Scorer) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let done = 0;

  for (const ids of inChunks(applicationIds, CHUNK)) {
    const inputs = await ctx.db.query<ScoringInput>(sql`
      select * from intelligence.scoring_input
      where application_id = any(${ids}) and parse_attempt_id is not null`);
    const tried = inputs.map((input) => ({ ...input, configVersionId }));

    results.push(...(await withScorers(ctx, tried, work)));
    done += ids.length;
    await onProgress?.(done);
  }
  return results;
}
