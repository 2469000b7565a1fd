import { type Sql, sql } from '../database/sql.ts';
import type { Context } from '../runtime/context.ts';
import type { Routine } from './worker.ts';

const LEASE_SECONDS = 15;

const after = (seconds: number): Sql => sql`now() + make_interval(secs => ${seconds})`;

/** A run may outlast its interval, so it holds a lease that keeps other processes from starting one. */
export async function runIfDue(ctx: Context, { name, everySeconds, run }: Routine): Promise<void> {
  const claimed = await ctx.db.query(sql`
    insert into platform.routine values (${name}, ${after(everySeconds)}, ${after(LEASE_SECONDS)})
    on conflict (name) do update set due_at = excluded.due_at, lease_until = excluded.lease_until
    where routine.due_at <= now() and routine.lease_until <= now()
    returning name`);
  if (claimed.length === 0) return;

  const holdFor = (seconds: number): Promise<unknown> =>
    ctx.db.query(sql`
      update platform.routine set lease_until = ${after(seconds)} where name = ${name}`);
  const renew = (): void => void holdFor(LEASE_SECONDS).catch(() => {});
  const heartbeat = setInterval(renew, (LEASE_SECONDS * 1000) / 3);

  try {
    await run(ctx);
  } finally {
    clearInterval(heartbeat);
    await holdFor(0);
  }
}
