import { type Context, type Routine, sql, takeTurns, transaction } from '../../kit/index.ts';
import { writeCheckpoint } from './checkpoints.ts';
import { BEGINNING, type Link, linkAfter, type Point } from './hash.ts';

const BATCH = 1000;

/** Nulls are left out, so that a column added later does not change the events before it. */
export const SEALED_FORM = sql`jsonb_strip_nulls(to_jsonb(audit_event))`;

export const sealing: Routine = { name: 'audit_seal', everySeconds: 2, run: sealEvents };

/** Chains every event that has committed, and signs the new head. Call it outside a transaction. */
export async function sealEvents(ctx: Context): Promise<void> {
  // Only sealers wait for this lock. A checkpoint must never name an event that could roll back.
  const alone = <Result>(work: (ctx: Context) => Promise<Result>): Promise<Result> =>
    transaction(ctx, async (inside) => {
      await takeTurns(inside, 'audit seal');
      return work(inside);
    });

  while ((await alone(sealBatch)) === BATCH);
  await alone(async (inside) => writeCheckpoint(inside, await headOf(inside)));
}

export async function headOf({ db }: Context): Promise<Point> {
  const [head = BEGINNING] = await db.query<Point>(sql`
    select position, hash from compliance.audit_seal order by position desc limit 1`);
  return head;
}

async function sealBatch(ctx: Context): Promise<number> {
  const waiting = await ctx.db.query<{ id: string; event: Link['event'] }>(sql`
    with taken as (
      delete from compliance.audit_unsealed where event_id = any(array(
        select event_id from compliance.audit_unsealed order by event_id limit ${BATCH}))
      returning event_id)
    select id, ${SEALED_FORM} as event from compliance.audit_event
    where id = any(array(select event_id from taken))
      and not exists (select from compliance.audit_seal where event_id = id)
    order by id`);
  if (waiting.length === 0) return 0;

  let previous = await headOf(ctx);
  const seals = waiting.map(({ id, event }) => {
    const { position, digest, hash } = linkAfter(previous, event);
    previous = { position, hash };
    return { position, event_id: id, digest, hash };
  });

  await ctx.db.query(sql`
    insert into compliance.audit_seal
    select * from jsonb_populate_recordset(null::compliance.audit_seal, ${JSON.stringify(seals)})`);
  return seals.length;
}
