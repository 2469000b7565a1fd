// What a merge and its reversal share.
import { z } from 'zod';
import {
  audit,
  because,
  type Context,
  emit,
  event,
  isUuid,
  refuse,
  sql,
  type UserError,
  worker,
} from '../../../kit/index.ts';
import { indexCandidate } from '../../intake/resolution/blocking-index.ts';
import { holdPipelines } from '../../pipeline/queries.ts';
import { detectDuplicatesOf } from '../pairs/detect-on-arrival.ts';
import type { CandidateMergeRow } from './entities.ts';

const mergeChanged = event(
  'candidate_merge.changed',
  z.object({ candidateIds: z.array(z.string()) }),
);

/** The strongest lock, which also keeps new rows from coming to refer to either record. */
export async function lockBoth(ctx: Context, ids: string[]): Promise<void> {
  const wanted = ids.filter(isUuid);
  await holdPipelines(ctx);
  await ctx.db.query(
    sql`select from talent.candidate where id = any(${wanted}) order by id for update`,
  );
  await ctx.db.query(sql`
    select from talent.application where candidate_id = any(${wanted}) order by id for update`);
}

export function refuseUnlessAsPreviewed(
  { hash, obstacles }: { hash: string; obstacles: UserError[] },
  acknowledged: string,
): void {
  const [obstacle] = obstacles;
  if (obstacle) refuse(obstacle.code, obstacle.message, obstacle.path);
  if (hash !== acknowledged) {
    refuse('preview_stale', 'These records have changed since the preview. Look at it again.');
  }
}

export async function settle(
  ctx: Context,
  merge: CandidateMergeRow,
  action: 'candidate.merged' | 'candidate.unmerged',
  reason: string,
): Promise<void> {
  const candidateIds = [merge.survivingCandidateId, merge.mergedCandidateId];
  for (const id of candidateIds) await indexCandidate(ctx, id);

  // Only now: on the rows' own history, erasing one of the two could not find it again.
  await because(ctx, reason);
  await audit(ctx, {
    action,
    type: 'Candidate',
    row: { id: merge.survivingCandidateId },
    facts: {
      merge_id: merge.id,
      merged_candidate_id: merge.mergedCandidateId,
      operation_count: operationCountOf(merge),
    },
  });

  await emit(ctx, mergeChanged, { candidateIds });
}

export function operationCountOf({ operationCounts }: CandidateMergeRow): number {
  return operationCounts.reduce((total, { count }) => total + count, 0);
}

export const checkAfterMerge = worker({
  kind: 'duplicate_check_after_merge',
  on: mergeChanged,

  async run(ctx, { candidateIds }) {
    for (const id of candidateIds) await detectDuplicatesOf(ctx, id);
  },
});
