import { type Context, emptyOutboxOf, type Holdings, sql } from '../../kit/index.ts';
import { ARRIVAL_HOLDINGS } from './arrival-holdings.ts';
import { recordsOf } from './find-subject.ts';
import { MESSAGE_HOLDINGS } from './message-holdings.ts';
import { PROFILE_HOLDINGS } from './profile-holdings.ts';

export const holdings: Holdings = {
  personal: [...PROFILE_HOLDINGS, ...MESSAGE_HOLDINGS, ...ARRIVAL_HOLDINGS],

  impersonal: {
    'talent.candidate_export_page': 'Ids of candidates. They go with their export.',
    'talent.segment_run_result': 'Ids of candidates, kept for a day.',
    'talent.intake_batch': 'Ids of arrivals.',
    'talent.channel_receipt':
      'Keyed hashes, without which the mailbox would deliver the same mail again.',
  },

  // From here on no row can be added to these records, and no merge made or reversed.
  async before(ctx, { candidateIds, intakeIds }) {
    if (candidateIds.length === 0) return holdUnfiled(ctx, intakeIds);

    await ctx.db.query(
      sql`select from talent.candidate where id = any(${candidateIds}) order by id for update`,
    );

    const now = await recordsOf(ctx, candidateIds[0]);
    if (now.join() !== candidateIds.join())
      throw new Error('A merge came between finding and erasing');
  },

  async after(ctx, { addresses }) {
    let count = 0;
    for (const address of addresses) count += await emptyOutboxOf(ctx, address);
    return { 'Mails in the outbox': count };
  },

  isFileShared: sql`exists (select from talent.document where file_id = file.id)`,
};

/** An arrival that has just been filed is a candidate's now, and no purge of arrivals may take it. */
async function holdUnfiled({ db }: Context, intakeIds: string[]): Promise<void> {
  await db.query(
    sql`select from talent.intake where id = any(${intakeIds}) order by id for update`,
  );

  const unfiled = await db.query(
    sql`select from talent.unfiled_arrival where id = any(${intakeIds})`,
  );
  if (unfiled.length < intakeIds.length)
    throw new Error('An arrival was filed between finding and erasing');
}
