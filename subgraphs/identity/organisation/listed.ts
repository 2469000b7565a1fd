// What business units, departments, regions, locations and the entries of lists have in common.
import { z } from 'zod';
import {
  type Context,
  LIMITS,
  line,
  refuse,
  stableKey,
  takeTurns,
  type UserError,
} from '../../kit/index.ts';

const orderIndex = z.int().min(0).max(100_000).optional();

export const newFields = z.object({ key: stableKey.nullish(), label: line(), orderIndex });

export const changedFields = z.object({
  label: line().optional(),
  orderIndex,
  isActive: z.boolean().optional(),
});

/** Changes to the organisation are rare and depend on one another, so they run one at a time. */
export async function takeTurn(ctx: Context): Promise<void> {
  await takeTurns(ctx, 'organisation');
}

/** The key that was asked for, or else a free one made from the label. */
export function keyAmong(
  others: { key: string }[],
  { key, label }: { key?: string | null; label: string },
): string {
  if (others.length >= LIMITS.listEntries) {
    refuse('list_full', `A list holds at most ${LIMITS.listEntries} entries.`);
  }
  if (key) return key;

  const words = label.toLowerCase().normalize('NFKD').replaceAll(/\p{M}/gu, '');
  const stem =
    words
      .match(/[a-z][a-z\d]*/g)
      ?.join('_')
      .slice(0, 50) ?? 'entry';

  const taken = new Set(others.map((other) => other.key));
  let free = stem;
  for (let number = 2; taken.has(free); number++) free = `${stem}_${number}`;
  return free;
}

interface Choosable {
  load(ctx: Context, id: string): Promise<{ isActive: boolean } | null>;
}

/** For `validate`: a problem unless the id is absent or names something active. */
export async function inactiveChoice(
  ctx: Context,
  from: Choosable,
  id: string | null | undefined,
  path: string,
): Promise<UserError | null> {
  if (id == null || (await from.load(ctx, id))?.isActive) return null;
  return { path, code: 'not_found', message: 'This does not exist, or is no longer active.' };
}

/** Undefined for a choice that stays as it was, which is then not checked again. */
export function ifChanged<Value>(chosen: Value, was: unknown): Value | undefined {
  return chosen === was ? undefined : chosen;
}
