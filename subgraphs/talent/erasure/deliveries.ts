// An erasure leaves a person's mail in its mailbox, and only a channel's receipts keep it from being
// read again. A backup lacks the later receipts, so the erasure ledger carries them over a restore.
import { type DataSubject, rememberDeliveries } from '../../kit/contracts/erasure.ts';
import { type Context, implement, requireSystem, sql } from '../../kit/index.ts';

export function deliveriesOf(
  { db }: Context,
  intakeIds: string[],
  deadLetterIds: string[],
): Promise<DataSubject['deliveries']> {
  return db.query(sql`
    select channel_id, key from talent.channel_receipt where intake_id = any(${intakeIds})
    union select channel_id, key from talent.intake_dead_letter where id = any(${deadLetterIds})`);
}

export const rememberErasedDeliveries = implement(rememberDeliveries, async (ctx, deliveries) => {
  requireSystem(ctx);

  await ctx.db.query(sql`
    insert into talent.channel_receipt (channel_id, key)
    select channel.id, delivery.key
    from jsonb_to_recordset(${JSON.stringify(deliveries)}) as delivery ("channelId" uuid, key text)
    join talent.intake_channel channel on channel.id = delivery."channelId"
    on conflict do nothing`);
  return null;
});
