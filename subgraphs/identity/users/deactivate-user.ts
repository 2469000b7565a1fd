import { z } from 'zod';
import { standingOfUser } from '../../kit/contracts/access.ts';
import { userDeactivated } from '../../kit/contracts/people-events.ts';
import {
  announce,
  because,
  call,
  command,
  type Context,
  emit,
  escalation,
  forbidden,
  holdsEverywhere,
  isPermission,
  isUuid,
  optionalText,
  refuse,
  sharedJobs,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { UserDeactivateInput, UserReactivateInput } from '../generated.ts';
import { spendLinks } from '../links/links.ts';
import { endSessions } from '../sessions/sessions.ts';
import { revokeTokens } from '../tokens/revoke-tokens.ts';
import { User, users } from './entities.ts';
import { mayStandFor } from './may-stand-for.ts';

const fields = z.object({ reason: optionalText() });

export const deactivateUser = command(async (ctx, input: UserDeactivateInput) => {
  const { id: userId, isActive } = await users.lock(ctx, input.userId, 'userId');
  if (!isActive) refuse('user_deactivated', 'This person has been deactivated already.');
  if (userId === userIdOf(ctx)) refuse('cannot_deactivate_self', 'You cannot deactivate yourself.');

  const handOverToId = input.handOverToId ?? null;
  if (handOverToId === null) await refuseIfJobsDependOn(ctx, userId);
  else await checkSuccessor(ctx, userId, handOverToId);

  await because(ctx, validate(fields, input).reason);
  await ctx.db.update(User, { id: userId }, { isActive: false, deactivatedAt: new Date() });
  if (handOverToId) {
    await ctx.db.query(sql`select hiring.pass_on_open_jobs(${userId}, ${handOverToId})`);
  }
  await spendLinks(ctx, userId);
  await revokeTokens(ctx, sql`user_id = ${userId}`);
  await endSessions(ctx, 'deactivated', sql`user_id = ${userId}`);

  announce(ctx, 'access', userId);
  await emit(ctx, userDeactivated, { userId, handOverToId });
  return { userId };
});

export const reactivateUser = command(async (ctx, input: UserReactivateInput) => {
  const { id: userId, isActive } = await users.lock(ctx, input.userId, 'userId');
  if (isActive) refuse('user_active', 'This person is active already.');

  // It gives them their roles again, and nobody gives more than they hold.
  if (!(await mayStandFor(ctx, userIdOf(ctx), userId))) {
    throw escalation('This would give back access that you do not hold. Ask an administrator.');
  }

  await ctx.db.update(User, { id: userId }, { isActive: true, deactivatedAt: null });
  return { userId };
});

async function refuseIfJobsDependOn(ctx: Context, userId: string): Promise<void> {
  const led = await ctx.db.query<{ jobId: string }>(sql`
    select job_id from hiring.shared_primary_recruiter where user_id = ${userId} order by job_id`);
  if (led.length === 0) return;

  const visible = await Promise.all(
    led.slice(0, 5).map(({ jobId }) => sharedJobs.load(ctx, jobId)),
  );
  const titles = visible.flatMap((job) => job?.title ?? []).join(', ');
  const message = `They are the primary recruiter of open jobs${titles && ` (${titles})`}. Choose who takes over.`;
  refuse('sole_primary_recruiter', message, 'handOverToId');
}

async function checkSuccessor(ctx: Context, userId: string, successorId: string): Promise<void> {
  // Work brings access with it, on jobs that the caller might not otherwise reach.
  if (!holdsEverywhere(ctx, 'assignment.manage')) {
    throw forbidden('Handing over work takes permission to assign people to every job.');
  }

  const [successor] = await ctx.db.query<{ isActive: boolean }>(sql`
    select identity.hold_active_user(${isUuid(successorId) ? successorId : null}) as is_active`);
  if (!successor?.isActive || successorId === userId) {
    refuse('not_found', 'Choose another active colleague.', 'handOverToId');
  }

  const cannotLead = await ctx.db.query(sql`
    select from hiring.shared_primary_recruiter where user_id = ${userId} and not exists (
      select from policy.shared_capacity where user_id = ${successorId} and capacity = 'RECRUITER')`);
  if (cannotLead.length > 0) {
    refuse('role_incompatible', 'Their open jobs must go to a recruiter.', 'handOverToId');
  }

  const { lent, lasting } = await call(ctx, ctx, standingOfUser, {
    userId: successorId,
    capacity: 'RECRUITER',
  });
  const gains = lent
    .filter(isPermission)
    .some((name) => !holdsEverywhere({ grants: lasting }, name));
  if (gains && successorId === userIdOf(ctx)) {
    throw escalation('Taking over their work would widen your own access. Choose a colleague.');
  }
}
