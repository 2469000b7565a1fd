// A file keeps its figures, so it is handed out only while the access that made it lasts.
import { scopeIdsOf } from '../../kit/access/grants.ts';
import {
  type Context,
  holds,
  holdsEverywhere,
  isPermission,
  jobInScope,
  type Permission,
  sql,
} from '../../kit/index.ts';
import { type Question, reachOf } from '../analytics/question.ts';

/** By permission, the ids of scopes; null is the whole workspace. */
export type DrawnOn = Record<string, string[] | null>;

export function accessBehind(ctx: Context, question: Question): DrawnOn {
  const scopesOf = (name: Permission): string[] | null =>
    holdsEverywhere(ctx, name) ? null : scopeIdsOf(ctx, name);

  const { permissions, isByRecruiter } = reachOf(question);
  return {
    ...Object.fromEntries(permissions.map((name) => [name, scopesOf(name)])),
    ...(isByRecruiter && { 'analytics.read_team': scopesOf('analytics.read_team') }),
    // Made for someone who could not export, it covers all that they could read.
    'analytics.export': scopesOf(
      holds(ctx, 'analytics.export') ? 'analytics.export' : 'analytics.read',
    ),
  };
}

export async function stillHolds(ctx: Context, drawnOn: DrawnOn): Promise<boolean> {
  for (const [permission, scopeIds] of Object.entries(drawnOn)) {
    if (!isPermission(permission)) return false;
    if (holdsEverywhere(ctx, permission)) continue;
    if (!scopeIds) return false;

    const lost = await ctx.db.query(sql`
      select from hiring.job_scope drawn
      where drawn.scope_id = any(${scopeIds}::uuid[])
        and not ${jobInScope(ctx, permission, sql`drawn.job_id`)} limit 1`);
    if (lost.length > 0) return false;
  }
  return true;
}
