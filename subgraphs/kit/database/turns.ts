import type { Context } from '../runtime/context.ts';
import { sql } from './sql.ts';

/**
 * Waits for every transaction that took one of these names, and holds them until this one ends.
 * They are taken in order, so two that share several cannot deadlock.
 */
export async function takeTurns({ db }: Context, names: string | string[]): Promise<void> {
  const sorted = [names].flat().toSorted();
  await db.query(sql`
    select platform.take_turns(name) from unnest(${sorted}::text[]) as name`);
}

/** Keeps out whoever would take the name, but not others who share it. */
export async function shareTurn({ db }: Context, name: string): Promise<void> {
  await db.query(sql`select platform.share_turn(${name})`);
}
