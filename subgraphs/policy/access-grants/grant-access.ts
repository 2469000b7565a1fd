import { z } from 'zod';
import {
  allOf,
  because,
  command,
  type Context,
  escalation,
  forbidden,
  LIMITS,
  notify,
  type Permission,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { AccessGrantCreateInput, AccessGrantRevokeInput } from '../generated.ts';
import { lentByGrant } from '../grants/decide-grants.ts';
import { roleToGive } from '../roles/escalation.ts';
import { permissionsOfRole } from '../roles/system-roles.ts';
import { announceAccess, inactivePerson, revoke } from '../roles/terms.ts';
import { heldOnScope } from '../scopes/scopes.ts';
import { accessGrants } from './entities.ts';
import { scopesOf, unfitRole } from './subjects.ts';

const fields = z.object({
  days: z.number().min(1).max(LIMITS.accessGrantDays),
  reason: z.string().trim().min(1).max(500),
});

export const grantAccess = command(async (ctx, input: AccessGrantCreateInput) => {
  const { userId } = input;
  if (userId === userIdOf(ctx)) throw escalation('You cannot grant yourself access.');

  const role = await roleToGive(ctx, input.roleKey);
  const lent = lentByGrant(permissionsOfRole(role), input.scopeType);
  const { scopeType, scopeIds, problem } = await scopesOf(ctx, input);
  const { days, reason } = validate(
    fields,
    input,
    await inactivePerson(ctx, userId),
    problem,
    unfitRole(input, lent),
  );

  const grantable = await whereHeld(ctx, ['access.grant'], scopeIds);
  if (grantable.length === 0) throw forbidden();
  if ((await whereHeld(ctx, lent, grantable)).length < grantable.length) {
    throw escalation('That role would read more here than you can.');
  }

  await because(ctx, reason);
  const grants = await ctx.db.query<{ id: string }>(sql`
    insert into policy.access_grant (
      user_id, role_id, scope_type, scope_id, subject_type, valid_to, assigned_by_id, reason)
    select ${userId}, ${role.id}, ${scopeType}, scope_id, ${input.scopeType},
      now() + ${days} * interval '24 hours', ${userIdOf(ctx)}, ${reason}
    from unnest(${grantable}::uuid[]) scope_id
    returning id`);

  await announceAccess(ctx, userId);
  for (const id of grantable) {
    await notify(ctx, {
      kind: 'access_granted',
      userIds: [userId],
      ...(scopeType === 'JOB' ? { jobId: id } : { applicationId: id }),
      ...(input.scopeType === 'INTERVIEW' && { subjectId: input.scopeId }),
    });
  }
  return { accessGrantIds: grants.map(({ id }) => id) };
});

export const revokeAccess = command(async (ctx, input: AccessGrantRevokeInput) => {
  const grant = await accessGrants.lock(ctx, input.accessGrantId, 'accessGrantId');

  await revoke(ctx, sql`policy.access_grant`, grant, input);
  return { accessGrantId: grant.id };
});

/** Those of the scopes on which the caller holds every one of the permissions. */
async function whereHeld(ctx: Context, names: Permission[], scopeIds: string[]): Promise<string[]> {
  const held = names.map((name) => heldOnScope(ctx, name, sql`scope_id`));
  const rows = await ctx.db.query<{ scopeId: string }>(sql`
    select scope_id from unnest(${scopeIds}::uuid[]) scope_id where ${allOf(...held)}`);
  return rows.map(({ scopeId }) => scopeId);
}
