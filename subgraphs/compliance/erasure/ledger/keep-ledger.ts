import { type DataSubject, findArrivals, findDataSubject } from '../../../kit/contracts/erasure.ts';
import { call, type Context, type Routine, sql } from '../../../kit/index.ts';
import { appendToLedger, isLedgerOf, ledgerHeading, notedErasureIds } from './ledger-file.ts';

export async function beginLedger({ config, keys }: Context): Promise<void> {
  if (await isLedgerOf(config.erasureLedger, keys)) return;
  await appendToLedger(config.erasureLedger, ledgerHeading(keys));
}

/** An erasure that cannot be noted does not count as finished. A retry may note it twice. */
export async function noteErasure(
  ctx: Context,
  erasureId: string,
  { candidateIds, intakeIds, deadLetterIds, deliveries }: DataSubject,
): Promise<void> {
  await beginLedger(ctx);
  await appendToLedger(ctx.config.erasureLedger, {
    erasureId,
    notedAt: new Date().toISOString(),
    candidateIds,
    intakeIds,
    deadLetterIds,
    deliveries,
  });
}

/** For a ledger that was deleted, or pointed at a new place without being copied there. */
export const completeLedger: Routine = {
  name: 'complete_erasure_ledger',
  everySeconds: 3600,

  async run(ctx) {
    const erasures = await ctx.db.query<{ id: string; candidateId: string }>(sql`
      select id, candidate_id from compliance.erasure where completed_at is not null order by id`);
    const purges = await ctx.db.query<{ id: string; intakeIds: string[] }>(sql`
      select id, array(select id from talent.unfiled_arrival where id = any(intake_ids) and is_erased) as intake_ids
      from compliance.arrival_purge where completed_at is not null order by id`);
    const noted = await notedErasureIds(ctx.config.erasureLedger);

    for (const { id, candidateId } of erasures.filter((erasure) => !noted.has(erasure.id))) {
      await noteErasure(ctx, id, await call(ctx, ctx, findDataSubject, { candidateId }));
    }
    for (const { id, intakeIds } of purges.filter((purge) => !noted.has(purge.id))) {
      await noteErasure(ctx, id, await call(ctx, ctx, findArrivals, { intakeIds }));
    }
  },
};
