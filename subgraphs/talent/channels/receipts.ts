// A channel's memory of what it has dealt with, so that a second delivery changes nothing.
import { type Context, sql, systemCaller } from '../../kit/index.ts';
import type { IntakeChannelRow } from './entities.ts';

/** What a channel does is an integration's act, whoever or whatever set it going. */
export function asChannel(ctx: Context): Context {
  const { grants, source } = systemCaller('integration_adapter');
  return { ...ctx, grants, source, actor: { kind: 'integration', userId: null }, cache: {} };
}

export function keyOf({ keys }: Context, ...parts: unknown[]): string {
  return keys.sign('channel-receipt', JSON.stringify(parts));
}

export async function findReceipt(
  { db }: Context,
  channel: IntakeChannelRow,
  key: string,
): Promise<{ intakeId: string | null } | undefined> {
  const [receipt] = await db.query<{ intakeId: string | null }>(sql`
    select intake_id from talent.channel_receipt where channel_id = ${channel.id} and key = ${key}`);
  return receipt;
}

/** False if there is one already. Of two transactions that try at once, the second waits to see. */
export async function writeReceipt(
  { db }: Context,
  channel: IntakeChannelRow,
  key: string,
): Promise<boolean> {
  const written = await db.query(sql`
    insert into talent.channel_receipt (channel_id, key) values (${channel.id}, ${key})
    on conflict do nothing returning key`);
  return written.length > 0;
}

/** Says whose a delivery was, by one of their arrivals. */
export async function linkReceipt(
  { db }: Context,
  channel: IntakeChannelRow,
  key: string,
  intakeId: string | undefined,
): Promise<void> {
  await db.query(sql`
    update talent.channel_receipt set intake_id = ${intakeId}
    where channel_id = ${channel.id} and key = ${key}`);
}
