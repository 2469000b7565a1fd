import {
  applicationInScope,
  contains,
  type Context,
  isUuid,
  jobInScope,
  LIMITS,
  type Permission,
  poolInScope,
  rowLoader,
  type Sql,
  sql,
  type UserError,
} from '../../kit/index.ts';
import type { QueryScopesArgs, Scope, ScopeType } from '../generated.ts';

export interface Scoped {
  scopeType: ScopeType;
  scopeId?: string | null;
}

const UNSEEN: Partial<Record<ScopeType, string>> = {
  GLOBAL: 'the whole workspace',
  JOB: 'a job that you cannot see',
  JOB_APPLICATION: 'an application that you cannot see',
  TALENT_POOL: 'a pool that you cannot see',
};

const UNKNOWN = { code: 'not_found', message: 'No such scope was found.' };

const DYNAMIC_POOL = {
  code: 'dynamic_pool_not_grantable',
  message:
    'A dynamic pool follows a search, so whoever edits a profile would be granting access. Add its members to a static pool, and choose that.',
};

function visibleScopes(ctx: Context): Sql {
  const application = { id: sql`scope.id`, jobId: sql`scope.job_id` };

  return sql`
    select id as scope_id, type, label, is_active from policy.scope
    where case type
      when 'JOB' then ${jobInScope(ctx, 'job.read', sql`scope.id`)}
      when 'JOB_APPLICATION' then ${applicationInScope(ctx, 'application.read', application)}
      when 'TALENT_POOL' then ${poolInScope(ctx, 'pool.read', sql`scope.id`)}
      else true end`;
}

const loadScope = rowLoader<Scope & { scopeId: string; isActive: boolean }>(
  (ctx, ids) => ctx.db.query(sql`${visibleScopes(ctx)} and id = any(${ids.filter(isUuid)})`),
  (scope) => scope.scopeId,
);

export async function scopeOf(ctx: Context, { scopeType: type, scopeId }: Scoped): Promise<Scope> {
  const seen = scopeId ? await loadScope(ctx, scopeId) : null;
  return seen ?? { type, label: UNSEEN[type] ?? 'something that you cannot see' };
}

export function listScopes(ctx: Context, { type, q }: QueryScopesArgs): Promise<Scope[]> {
  return ctx.db.query(sql`
    ${visibleScopes(ctx)} and type = ${type} and is_active and ${contains(sql`label`, q ?? '')}
    order by platform.fold(label), id limit ${LIMITS.pageSize}`);
}

/** For `validate`: a problem unless the scope exists, is of that type and shows to the caller. */
export async function unknownScope(ctx: Context, scoped: Scoped): Promise<UserError | null> {
  const { scopeType, scopeId } = scoped;
  const path = 'scopeId';

  if (scopeType === 'GLOBAL') {
    const message = 'A role for the whole workspace names no scope.';
    return scopeId == null ? null : { path, code: 'field_invalid', message };
  }
  if (scopeId == null) return { path, code: 'required', message: 'Choose where this applies.' };

  const scope = await loadScope(ctx, scopeId);
  if (scope?.type === scopeType && scope.isActive) return null;

  const isDynamic = scopeType === 'TALENT_POOL' && (await isDynamicPool(ctx, scopeId));
  return { path, ...(isDynamic ? DYNAMIC_POOL : UNKNOWN) };
}

async function isDynamicPool(ctx: Context, id: string): Promise<boolean> {
  const pools = await ctx.db.query(sql`
    select from talent.shared_pool pool
    where id = ${isUuid(id) ? id : null} and is_dynamic and ${poolInScope(ctx, 'pool.read', sql`pool.id`)}`);
  return pools.length > 0;
}

/** Whether a permission holds on the job or application with that id. */
export function heldOnScope(ctx: Context, permission: Permission, id: Sql): Sql {
  const jobId = sql`coalesce((select job_id from talent.shared_application where id = ${id}), ${id})`;
  return applicationInScope(ctx, permission, { id, jobId });
}
