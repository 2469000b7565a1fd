import type { Rig } from '../rig.ts';

/** What a person waits for. Runs differ in what they ask, so that no one row stays warm. */
export interface Screen {
  /** Over HTTP, as the rig's recruiter. */
  open(run: number): Promise<unknown>;
  /** The same rows straight from PostgreSQL, with no session, policy, audit, federation or HTTP. */
  plainSql(run: number): Promise<unknown>;
}

/** `runs` is the most times that the screen will be opened, in either way. */
export type PrepareScreen = (rig: Rig, runs: number) => Promise<Screen>;

export function inTurn<Item>(items: Item[], run: number): Item {
  const item = items[run % items.length];
  if (item === undefined) throw new Error('There is nothing to take turns with');
  return item;
}
