import { z } from 'zod';
import {
  asPerson,
  command,
  type Context,
  emit,
  event,
  holds,
  LIMITS,
  refuse,
  type Routine,
  type Sql,
  sql,
  transaction,
  userIdOf,
  worker,
} from '../../../kit/index.ts';
import type { SegmentRunInput } from '../../generated.ts';
import { candidatesFound } from '../search.ts';
import { IS_KEPT, type SegmentRow, SegmentRun, segments } from './entities.ts';

const runRequested = event('segment_run.requested', z.object({ segmentRunId: z.string() }));

const idsFound = (ctx: Context, segment: SegmentRow): Sql =>
  sql`select candidate.id from talent.candidate where ${candidatesFound(ctx, segment)}`;

export const runSegment = command(async (ctx, input: SegmentRunInput) => {
  const segment = await segments.lock(ctx, input.segmentId, 'segmentId');
  const runById = userIdOf(ctx);

  await ctx.db.query(sql`
    delete from talent.segment_run where segment_id = ${segment.id} and run_by_id = ${runById}`);
  const { id: segmentRunId } = await ctx.db.insert(SegmentRun, { segmentId: segment.id, runById });

  const beyond = await ctx.db.query(
    sql`${idsFound(ctx, segment)} offset ${LIMITS.segmentRunAtOnce} limit 1`,
  );
  if (beyond.length === 0) {
    await keepResult(ctx, segmentRunId, segment);
    return { segmentRunId };
  }

  const { segment_run: asyncJobId } = await emit(ctx, runRequested, { segmentRunId });
  await ctx.db.update(SegmentRun, { id: segmentRunId }, { asyncJobId });
  return { segmentRunId, asyncJobId };
});

export const runLargeSegment = worker({
  kind: 'segment_run',
  on: runRequested,

  async run(ctx, { segmentRunId }) {
    const [run] = await ctx.db.query<{ segmentId: string; runById: string }>(sql`
      select * from talent.segment_run where id = ${segmentRunId} for no key update`);

    // A newer run has taken its place, or its segment has been deleted.
    if (!run) return;

    const person = await asPerson(ctx, run.runById);
    const segment = holds(person, 'candidate.read') && (await segments.load(person, run.segmentId));
    if (!segment) refuse('permission_denied', 'You may no longer run this segment.');

    await keepResult(person, segmentRunId, segment);
  },
});

async function keepResult(ctx: Context, runId: string, segment: SegmentRow): Promise<void> {
  await ctx.db.query(sql`
    with kept as (
      insert into talent.segment_run_result values (${runId}, array(${idsFound(ctx, segment)}))
      returning cardinality(candidate_ids) as count)
    update talent.segment_run set candidate_count = kept.count from kept where id = ${runId}`);
}

export const sweepSegmentRuns: Routine = {
  name: 'sweep_segment_runs',
  everySeconds: 3600,

  async run(outside) {
    await transaction(outside, ({ db }) =>
      db.query(sql`delete from talent.segment_run where not (${IS_KEPT})`),
    );
  },
};
