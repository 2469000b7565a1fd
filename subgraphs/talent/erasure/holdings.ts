import { emptyOutboxOf, type Holdings, sql } from '../../kit/index.ts';
import { ARRIVAL_HOLDINGS } from './arrival-holdings.ts';
import { recordsOf } from './find-subject.ts';
import { MESSAGE_HOLDINGS } from './message-holdings.ts';
import { PROFILE_HOLDINGS } from './profile-holdings.ts';

export const holdings: Holdings = {
  personal: [...PROFILE_HOLDINGS, ...MESSAGE_HOLDINGS, ...ARRIVAL_HOLDINGS],

  impersonal: {
    'talent.candidate_export_page': 'Ids of candidates. They go with their export.',
    'talent.intake_batch': 'Ids of arrivals.',
    'talent.channel_receipt':
      'Keyed hashes, without which the mailbox would deliver the same mail again.',
  },

  // From here on no row can be added to these records, and no merge made or reversed.
  async before(ctx, { candidateIds }) {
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
