import { z } from 'zod';
import { command, type Context, line, userIdOf, validate } from '../../../kit/index.ts';
import { renumberEmails } from '../../candidates/entries/lists.ts';
import { inBackground } from '../../decisions/in-background.ts';
import { reportingScoredCvs } from '../../documents/cv-changes.ts';
import type { CandidateMergeReverseInput } from '../../generated.ts';
import { CandidateMerge, candidateMerges } from './entities.ts';
import { writeField } from './fields.ts';
import { type Operation, rewriteRow } from './operations.ts';
import { planReversal } from './plan-reversal.ts';
import { lockBoth, refuseUnlessAsPreviewed, settle } from './settle.ts';
import { reinstate } from './supersede.ts';

export const reverseMerge = command(async (ctx, input: CandidateMergeReverseInput) => {
  const { merge, ids } = await checkReversal(ctx, input);

  const { asyncJobId } = await reversals.queue(ctx, input, ids);
  return { candidateMergeId: merge.id, asyncJobId };
});

export const reversals = inBackground({ kind: 'candidate_merge_reverse', carryOut });

async function checkReversal(ctx: Context, input: CandidateMergeReverseInput) {
  const merge = await candidateMerges.require(ctx, input.candidateMergeId, 'candidateMergeId');
  const ids = [merge.survivingCandidateId, merge.mergedCandidateId];
  await lockBoth(ctx, ids);

  const plan = await planReversal(ctx, merge);
  refuseUnlessAsPreviewed(plan, input.acknowledgeRowsThatStay);
  const { reversalReason } = validate(z.object({ reversalReason: line(500) }), input);
  return { merge, ids, plan, reversalReason };
}

async function carryOut(ctx: Context, input: CandidateMergeReverseInput): Promise<void> {
  const { merge, ids, plan, reversalReason } = await checkReversal(ctx, input);

  const reversal = { reversedById: userIdOf(ctx), reversedAt: new Date(), reversalReason };
  await ctx.db.update(CandidateMerge, { id: merge.id }, reversal);

  await reportingScoredCvs(ctx, ids, async () => {
    for (const operation of plan.restored) await undo(ctx, operation);
  });

  // One of the addresses that went back may have been made the primary one.
  for (const id of ids) await renumberEmails(ctx, id);
  await settle(ctx, merge, 'candidate.unmerged', reversalReason);
}

async function undo(ctx: Context, operation: Operation): Promise<void> {
  const { kind, previous, next } = operation;

  if (kind === 'SUPERSEDE_APPLICATION') await reinstate(ctx, operation);
  else if (kind === 'SET_FIELD') await writeField(ctx, operation, previous);
  else if (kind !== 'SUPPRESS') await rewriteRow(ctx, operation, next, previous);
}
