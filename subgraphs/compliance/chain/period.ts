import { z } from 'zod';
import { type Context, type Sql, sql, type UserError } from '../../kit/index.ts';
import type { Checkpoint } from './checkpoints.ts';
import { BEGINNING, type Point } from './hash.ts';

export const period = z.object({ occurredFrom: z.iso.datetime(), occurredTo: z.iso.datetime() });

export type Period = z.infer<typeof period>;

export function periodOf(from: Date, to: Date): Period {
  return { occurredFrom: from.toISOString(), occurredTo: to.toISOString() };
}

/** What is vouched for must not claim time that has yet to pass. */
export function atMostNow(end: Date): Date {
  return new Date(Math.min(end.getTime(), Date.now()));
}

/** For `validate`. */
export function emptyPeriod(from: Date, to: Date): UserError | null {
  const message = 'Begin in the past, and before the end.';
  return from < to ? null : { path: 'occurredFrom', code: 'end_before_start', message };
}

export function occurredIn({ occurredFrom, occurredTo }: Period): Sql {
  return sql`occurred_at between ${occurredFrom} and ${occurredTo}`;
}

/** The chain runs in order of sealing, so a few events from outside may lie between these. */
export async function positionsOf(
  { db }: Context,
  within: Period,
): Promise<{ after: number; last: number } | undefined> {
  const [positions] = await db.query<{ after: number; last: number }>(sql`
    select min(position) - 1 as after, max(position) as last
    from compliance.audit_event join compliance.audit_seal on event_id = id
    where ${occurredIn(within)} having count(*) > 0`);
  return positions;
}

export interface Stretch {
  start: Point;
  /** Without one, it runs to the head of the chain. */
  end?: Point;
}

/**
 * From the last checkpoint signed before a period to the first signed after it. The database can only
 * widen that, so an event that was removed or given another date cannot take the edge with it.
 */
export async function stretchAround(
  ctx: Context,
  within: Period,
  checkpoints: Checkpoint[],
): Promise<Stretch> {
  const { after = Infinity, last = 0 } = (await positionsOf(ctx, within)) ?? {};
  const [from, to] = [Date.parse(within.occurredFrom), Date.parse(within.occurredTo)];
  const inOrder = checkpoints.toSorted((a, b) => a.position - b.position);

  return {
    start:
      inOrder.findLast((one) => Date.parse(one.signedAt) < from && one.position <= after) ??
      BEGINNING,
    end: inOrder.find((one) => Date.parse(one.signedAt) > to && one.position >= last),
  };
}
