import { grantsAheadOfUser } from '../contracts/access.ts';
import type { Sql } from '../database/sql.ts';
import { escalation } from '../errors.ts';
import { userIdOf } from '../runtime/caller.ts';
import type { Context } from '../runtime/context.ts';
import { call } from '../runtime/service.ts';
import type { Grant } from './grants.ts';
import { OPEN_NO_JOB } from './permissions.ts';

/**
 * Runs the move of a job or department, and refuses it if the mover would hold a permission there
 * that they would not have held, now or by a role that begins later. `scopes` selects the
 * `scope_id` of everything that it lies in.
 */
export async function withoutWideningAccess(
  ctx: Context,
  scopes: Sql,
  move: () => Promise<unknown>,
): Promise<void> {
  const before = await ctx.db.query<{ scopeId: string }>(scopes);
  await move();
  const after = await ctx.db.query<{ scopeId: string }>(scopes);

  for (const grants of [
    ctx.grants,
    await call(ctx, ctx, grantsAheadOfUser, { userId: userIdOf(ctx) }),
  ]) {
    const had = new Set([...OPEN_NO_JOB, ...permissionsIn(grants, before)]);
    if (permissionsIn(grants, after).some((permission) => !had.has(permission))) {
      throw escalation('This move would widen your own access. Ask a colleague to make it.');
    }
  }
}

function permissionsIn(grants: Grant[], scopes: { scopeId: string }[]): string[] {
  return grants
    .filter(({ scopeIds }) => !scopeIds || scopes.some(({ scopeId }) => scopeIds.includes(scopeId)))
    .flatMap(({ permissions }) => permissions);
}
