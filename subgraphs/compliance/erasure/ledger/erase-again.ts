import { z } from 'zod';
import {
  type DataSubject,
  findArrivals,
  findDataSubject,
  rememberDeliveries,
} from '../../../kit/contracts/erasure.ts';
import { audit, call, type Context, implement, requireSystem, sql } from '../../../kit/index.ts';
import { procedure } from '../../../kit/runtime/service.ts';
import { eraseEverywhere } from '../erase-subject.ts';
import { redactTrail } from '../redact-trail.ts';
import { ledgerEntry } from './ledger-file.ts';

const ACTION = 'erasure.reapplied';

/** For a restored workspace in which nothing else runs yet. Says whether it found anything to erase. */
export const eraseAgain = procedure({
  subgraph: 'compliance',
  name: 'eraseAgain',
  input: ledgerEntry,
  output: z.boolean(),
});

/** It asks about no hold or retention period: a person's erasure got past them, later than the backup. */
export const erasingAgain = implement(eraseAgain, async (ctx, entry) => {
  requireSystem(ctx);
  const { erasureId, notedAt, candidateIds, intakeIds, deadLetterIds } = entry;
  if (await isDone(ctx, erasureId)) return false;

  await call(ctx, ctx, rememberDeliveries, entry.deliveries);

  // Records that were merged after the backup are still apart in it.
  const people = await ctx.db.query<{ id: string }>(sql`
    select distinct survivor_id as id from talent.shared_candidate where id = any(${candidateIds})`);
  let count = 0;
  for (const { id: candidateId } of people) {
    count += await erase(ctx, await call(ctx, ctx, findDataSubject, { candidateId }));
  }

  // The backup may be older than the candidate, and hold only what they sent.
  const unfiled = await ctx.db.query<{ id: string }>(sql`
    select id from talent.unfiled_arrival where id = any(${intakeIds}) and not is_erased`);
  if (unfiled.length > 0 || deadLetterIds.length > 0) {
    const found = await call(ctx, ctx, findArrivals, { intakeIds: unfiled.map(({ id }) => id) });
    count += await erase(ctx, { ...found, deadLetterIds });
  }
  if (count === 0) return false;

  await audit(ctx, {
    action: ACTION,
    type: 'Erasure',
    row: { id: erasureId, candidateId: people[0]?.id },
    facts: { first_erased_at: notedAt },
  });
  return true;
});

async function erase(ctx: Context, subject: DataSubject): Promise<number> {
  const receipt = await eraseEverywhere(ctx, subject);
  await redactTrail(ctx, subject);
  return receipt.length;
}

async function isDone({ db }: Context, erasureId: string): Promise<boolean> {
  const proof = await db.query(sql`
    select from compliance.erasure where id = ${erasureId} and completed_at is not null
    union all select from compliance.arrival_purge where id = ${erasureId} and completed_at is not null
    union all select from compliance.audit_event where entity_id = ${erasureId} and action = ${ACTION}`);
  return proof.length > 0;
}
