import { type Context, type Page, sql } from '../../../kit/index.ts';
import { type CandidateRow, candidates } from '../../candidates/entities.ts';
import type { QuerySegmentRunCandidatesArgs } from '../../generated.ts';
import { segmentRuns, type SegmentRow, segments } from './entities.ts';

export function listSegments(ctx: Context): Promise<SegmentRow[]> {
  return segments.list(ctx, { orderBy: sql`platform.fold(segment.name), segment.id` });
}

export const runsOf = segmentRuns.listBy('segmentId', sql`segment_run.id desc`);

export async function listRunCandidates(
  ctx: Context,
  args: QuerySegmentRunCandidatesArgs,
): Promise<Page<CandidateRow>> {
  const run = await segmentRuns.load(ctx, args.segmentRunId);
  const found = sql`select unnest(candidate_ids) from talent.segment_run_result where run_id = ${run?.id}`;

  return candidates.page(ctx, args, {
    where: [sql`candidate.erased_at is null and candidate.id in (${found})`],
    sort: { by: [sql`candidate.created_at`], descending: true },
  });
}
