import type { Permission } from '../access/permissions.ts';
import type { RateLimits } from '../access/rate-limits.ts';
import type { Database } from '../database/database.ts';
import { sql } from '../database/sql.ts';
import type { Caller } from './caller.ts';
import type { Runtime } from './runtime.ts';

/** What every resolver, command and worker is given. */
export interface Context extends Caller, Runtime {
  db: Database;
  rateLimits: RateLimits;
  /** The mutation, procedure or background job at work, as the audit log names it. */
  operation: string | null;
  /** What the running mutation's `@permission` asks for. Resources check it row by row. */
  permission: Permission | null;
  /** The rows that the running mutation asked for, so that a denial can say what it was about. */
  subjects: { type: string; id: string }[];
  /** Set once a mutation has been answered from its replay record. */
  isReplay?: boolean;
  /** Where loaders remember their rows. A context with a new one reads afresh. */
  cache: object;
  /** Null outside a transaction. */
  afterCommit: (() => void)[] | null;
}

export function newContext(
  caller: Caller,
  runtime: Runtime,
  own: Pick<Context, 'log' | 'db' | 'rateLimits' | 'operation'>,
): Context {
  const blank = { permission: null, subjects: [], cache: {}, afterCommit: null };
  return { ...caller, ...runtime, ...own, ...blank };
}

/**
 * Runs work in a transaction that carries its actor, which the audit and history triggers read.
 * Inside one already, it joins that one.
 */
export async function transaction<Result>(
  ctx: Context,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  if (ctx.afterCommit) return work(ctx);

  const settings = {
    request_id: ctx.requestId,
    actor_user_id: ctx.actor.userId,
    actor_kind: ctx.actor.kind,
    change_reason: null,
    source_service: ctx.source,
    parent_request_id: ctx.parentRequestId,
    on_behalf_of_user_id: ctx.actor.onBehalfOfUserId,
    operation: ctx.operation,
    session_id: ctx.session?.id ?? ctx.personalTokenId,
    ip: ctx.ip,
    user_agent: ctx.userAgent,
  };
  const afterCommit: (() => void)[] = [];

  const result = await ctx.db.transaction(async (db) => {
    await db.keepingPlans().query(sql`
      select set_config('app.' || key, coalesce(value, ''), true)
      from json_each_text(${JSON.stringify(settings)})`);
    return work({ ...ctx, db, afterCommit, cache: {} });
  });

  for (const announce of afterCommit) announce();
  return result;
}

/** Says why, on every history row and audit event that the transaction writes from here on. */
export async function because(ctx: Context, reason: string | null | undefined): Promise<void> {
  if (reason) await ctx.db.query(sql`select set_config('app.change_reason', ${reason}, true)`);
}

export function afterCommit(ctx: Context, announce: () => void): void {
  if (ctx.afterCommit) ctx.afterCommit.push(announce);
  else announce();
}
