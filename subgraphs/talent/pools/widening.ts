import { grantsAheadOfUser } from '../../kit/contracts/access.ts';
import {
  allOf,
  call,
  candidateInScope,
  type Context,
  escalation,
  isPermission,
  type Sql,
  sql,
  userIdOf,
} from '../../kit/index.ts';

/**
 * Whoever has a role on a pool, now or from a later date, may bring under it only candidates on
 * whom they hold all of that role already. `joining` is a condition on the table `candidate`.
 */
export async function refuseWidening(ctx: Context, poolId: string, joining: Sql): Promise<void> {
  const ahead = await call(ctx, ctx, grantsAheadOfUser, { userId: userIdOf(ctx) });
  const lent = ahead
    .filter(({ scopeIds }) => scopeIds?.includes(poolId))
    .flatMap(({ permissions }) => permissions.filter(isPermission));
  if (lent.length === 0) return;

  const held = [...new Set(lent)].map((name) => candidateInScope(ctx, name, sql`candidate.id`));
  const widened = await ctx.db.query(sql`
    select from talent.candidate where ${joining} and not ${allOf(...held)} limit 1`);

  if (widened.length > 0) {
    throw escalation('Through your role on this pool, this would widen your own access.');
  }
}
