import { standingOfUser } from '../../kit/contracts/access.ts';
import {
  allOf,
  applicationInScope,
  call,
  type Context,
  DAY,
  escalation,
  forbidden,
  isPermission,
  isUuid,
  LIMITS,
  sql,
  unknownReference,
  type UserError,
} from '../../kit/index.ts';
import { jobs } from '../jobs/entities.ts';
import { ASSIGNMENT_ROLES, assignmentRoleOf } from './assignment-roles.ts';
import type { Subject } from './entities.ts';

interface Assignee {
  userId: string;
  roleKey: string;
}

/** For `validate`. Work in a retired role can still change hands, but nobody starts anew in it. */
export async function newAssigneeProblem(
  ctx: Context,
  assignee: Assignee,
  within = '',
): Promise<UserError | null> {
  const unknown = await unknownReference(
    ctx,
    ASSIGNMENT_ROLES,
    assignee.roleKey,
    `${within}roleKey`,
  );
  return unknown ?? unfitAssignee(ctx, assignee, `${within}userId`);
}

/** For `validate`. Keeps the person from being deactivated until the transaction ends. */
export async function unfitAssignee(
  ctx: Context,
  { userId, roleKey }: Assignee,
  path: string,
): Promise<UserError | null> {
  const { label, capacity } = await assignmentRoleOf(ctx, roleKey);
  const id = isUuid(userId) ? userId : null;

  const [person] = await ctx.db.query<{ isActive: boolean; isEligible: boolean }>(sql`
    select identity.hold_active_user(${id}) as is_active, exists (
      select from policy.shared_capacity where user_id = ${id} and capacity = ${capacity}) as is_eligible`);

  if (!person?.isActive) return { path, code: 'not_found', message: 'Choose an active colleague.' };
  if (person.isEligible) return null;

  const message = `None of this person’s roles lets them work as ${label.toLowerCase()}.`;
  return { path, code: 'role_incompatible', message };
}

/** Whether the assignment would give them anything that they lack there, or keep it for longer. */
export async function wouldWiden(ctx: Context, one: Assignee & Subject): Promise<boolean> {
  const { capacity } = await assignmentRoleOf(ctx, one.roleKey);
  const { lent, lasting } = await call(ctx, ctx, standingOfUser, { userId: one.userId, capacity });

  const person = { ...ctx, grants: lasting };
  const subject = { id: sql`${one.applicationId}::uuid`, jobId: sql`${one.jobId}::uuid` };
  const held = lent.filter(isPermission).map((name) => applicationInScope(person, name, subject));

  return (await ctx.db.query(sql`select where ${allOf(...held)}`)).length === 0;
}

export async function refuseSelfWidening(ctx: Context, one: Assignee & Subject): Promise<void> {
  if (one.userId === ctx.actor.userId && (await wouldWiden(ctx, one))) {
    throw escalation('This would widen your own access. Ask a colleague to assign you.');
  }
}

/** Assignment history feeds reports on recruiters, so rewriting much of it takes a permission. */
export async function refuseFarBackdating(ctx: Context, jobId: string, from: Date): Promise<void> {
  const days = LIMITS.assignmentBackdateDays;
  if (Date.now() - from.getTime() <= days * DAY) return;

  if (!(await jobs.allows(ctx, 'assignment.backdate', jobId))) {
    throw forbidden(`You may not backdate an assignment by more than ${days} days.`);
  }
}
