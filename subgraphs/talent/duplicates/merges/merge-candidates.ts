import { z } from 'zod';
import { command, type Context, line, sql, userIdOf, validate } from '../../../kit/index.ts';
import { candidates } from '../../candidates/entities.ts';
import { inBackground } from '../../decisions/in-background.ts';
import { reportingScoredCvs } from '../../documents/cv-changes.ts';
import type { CandidateMergeInput } from '../../generated.ts';
import { CandidateMerge } from './entities.ts';
import { writeField } from './fields.ts';
import { type Operation, rewriteRow } from './operations.ts';
import { planMerge } from './plan-merge.ts';
import { lockBoth, refuseUnlessAsPreviewed, settle } from './settle.ts';
import { supersede } from './supersede.ts';

export const mergeCandidates = command(async (ctx, input: CandidateMergeInput) => {
  const { ids } = await checkMerge(ctx, input);

  const { decisionId, asyncJobId } = await merges.queue(ctx, input, ids);
  return { candidateMergeId: decisionId, asyncJobId };
});

export const merges = inBackground({ kind: 'candidate_merge', carryOut });

async function checkMerge(ctx: Context, input: CandidateMergeInput) {
  const { survivingCandidateId, mergedCandidateId, duplicatePairId } = input;
  const ids = [survivingCandidateId, mergedCandidateId];
  await lockBoth(ctx, ids);
  await candidates.require(ctx, survivingCandidateId, 'survivingCandidateId');
  await candidates.require(ctx, mergedCandidateId, 'mergedCandidateId');

  const { operations, kept, pairId, ...preview } = await planMerge(ctx, input);
  refuseUnlessAsPreviewed(preview, input.acknowledgePreviewHash);

  const { reason } = validate(
    z.object({ reason: line(500) }),
    input,
    !!duplicatePairId &&
      duplicatePairId !== pairId && {
        path: 'duplicatePairId',
        code: 'not_found',
        message: 'These two are not that pair.',
      },
  );
  return { ids, operations, kept, pairId, reason };
}

async function carryOut(ctx: Context, input: CandidateMergeInput, id: string): Promise<void> {
  const { survivingCandidateId, mergedCandidateId } = input;
  const { ids, operations, kept, pairId, reason } = await checkMerge(ctx, input);

  const survivorRows: Record<string, string[]> = {};
  for (const { target, rowKey } of kept) (survivorRows[target] ??= []).push(rowKey);

  const merge = await ctx.db.insert(CandidateMerge, {
    id,
    survivingCandidateId,
    mergedCandidateId,
    duplicatePairId: pairId,
    reason,
    survivorRows,
    operationCounts: [...new Set(operations.map(({ kind }) => kind))].map((kind) => ({
      kind,
      count: operations.filter((one) => one.kind === kind).length,
    })),
    performedById: userIdOf(ctx),
  });

  await writeUndoLog(ctx, merge.id, operations);
  await reportingScoredCvs(ctx, ids, async () => {
    for (const operation of operations) await perform(ctx, operation);
  });
  await settle(ctx, merge, 'candidate.merged', reason);
}

async function writeUndoLog(
  { db }: Context,
  mergeId: string,
  operations: Operation[],
): Promise<void> {
  await db.query(sql`
    insert into talent.merge_operation (merge_id, position, kind, target, row_key, previous, next)
    select ${mergeId}, position, one ->> 'kind', one ->> 'target', one ->> 'rowKey', one -> 'previous', one -> 'next'
    from jsonb_array_elements(${JSON.stringify(operations)}) with ordinality as planned (one, position)`);
}

async function perform(ctx: Context, operation: Operation): Promise<void> {
  const { kind, previous, next } = operation;

  if (kind === 'SUPERSEDE_APPLICATION') await supersede(ctx, operation);
  else if (kind === 'SET_FIELD') await writeField(ctx, operation, next);
  else if (kind !== 'SUPPRESS') await rewriteRow(ctx, operation, previous, next);
}
