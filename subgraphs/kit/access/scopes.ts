// Row scope, one function for each entity. They read only published views, so that every subgraph
// gives the same answer.
import { anyOf, type Sql, sql } from '../database/sql.ts';
import type { Caller } from '../runtime/caller.ts';
import { holds, holdsEverywhere, isHeldDirectly, poolIdsOf, scopeIdsOf } from './grants.ts';
import type { Permission } from './permissions.ts';

/** Builds a scope from the ids of the scopes in which the permission is held. */
export function withinScopes(
  caller: Caller,
  permission: Permission,
  build: (scopeIds: Sql) => Sql,
): Sql {
  if (holdsEverywhere(caller, permission)) return sql`true`;
  if (!holds(caller, permission)) return sql`false`;
  return build(sql`${scopeIdsOf(caller, permission)}::uuid[]`);
}

/** A job lies in itself, its location, its department, those above that, and their business units. */
export function jobInScope(caller: Caller, permission: Permission, jobId: Sql): Sql {
  return withinScopes(caller, permission, (scopeIds) =>
    isHeldDirectly(caller, permission)
      ? sql`${jobId} = any(${scopeIds})`
      : sql`${jobId} = any((select hiring.jobs_in(${scopeIds}))::uuid[])`,
  );
}

export function applicationInScope(
  caller: Caller,
  permission: Permission,
  { id, jobId }: { id: Sql; jobId: Sql },
): Sql {
  return withinScopes(caller, permission, (scopeIds) =>
    anyOf(jobInScope(caller, permission, jobId), sql`${id} = any(${scopeIds})`),
  );
}

/** Which pools are open to someone. Which of their members show is decided candidate by candidate. */
export function poolInScope(caller: Caller, permission: Permission, poolId: Sql): Sql {
  if (!holds(caller, permission)) return sql`false`;
  if (holds(caller, 'config.manage')) return sql`true`;

  const { userId } = caller.actor;
  return sql`${poolId} in (
    select id from talent.shared_pool open_pool
    where owner_id = ${userId} or id = any(${poolIdsOf(caller, permission)}::uuid[])
      or is_shared and (shared_with_role_keys = '{}' or shared_with_role_keys && array(
        select role_key from policy.shared_role_holder where user_id = ${userId})))`;
}

/**
 * Through one of their applications, through a role on a pool that they are in, or for whoever
 * resolved their intake and still may.
 */
export function candidateInScope(caller: Caller, permission: Permission, candidateId: Sql): Sql {
  const poolIds = poolIdsOf(caller, permission);

  return withinScopes(caller, permission, (scopeIds) =>
    anyOf(
      hasAppliedIn(caller, permission, scopeIds, candidateId),
      poolIds.length > 0 &&
        sql`${candidateId} in (
          select pooled.candidate_id from talent.pool_scope pooled where pool_id = any(${poolIds}::uuid[]))`,
      holds(caller, 'intake.resolve') &&
        sql`exists (
          select from talent.candidate_resolver resolver
          where resolver.candidate_id = ${candidateId} and resolver.user_id = ${caller.actor.userId})`,
    ),
  );
}

// A planner that cannot see a list takes it for ten jobs, and would then read the applications of a
// whole department to check fifty people. With `in`, it sees what that would cost.
function hasAppliedIn(
  caller: Caller,
  permission: Permission,
  scopeIds: Sql,
  candidateId: Sql,
): Sql {
  const toJob = isHeldDirectly(caller, permission)
    ? sql`applied.job_id = any(${scopeIds})`
    : sql`applied.job_id in (select unnest(hiring.jobs_in(${scopeIds})))`;

  return sql`exists (
    select from talent.shared_application applied
    where applied.candidate_id = ${candidateId} and (${toJob} or applied.id = any(${scopeIds})))`;
}
