// The two things that can happen to an assignment, and who is told of them.
import { personAssigned } from '../../kit/contracts/assignment-events.ts';
import { accessChanged } from '../../kit/contracts/people-events.ts';
import { announce, type Context, emit, refuse, sql } from '../../kit/index.ts';
import { type AssignmentRow, storageOf, type Subject } from './entities.ts';

export interface NewAssignment extends Subject {
  userId: string;
  roleKey: string;
  validFrom: Date;
  validTo?: Date | null;
  reason?: string | null;
}

/** Changes to one job's team take turns. Gives the database's time once it is this one's turn. */
export async function lockTeam({ db }: Context, jobId: string): Promise<Date> {
  await db.query(sql`select from hiring.job where id = ${jobId} for no key update`);
  const [clock] = await db.query<{ now: Date }>(sql`select clock_timestamp() as now`);
  return clock?.now ?? new Date();
}

export async function startAssignment(ctx: Context, one: NewAssignment): Promise<string> {
  const { table, key, id } = storageOf(one);

  const [started] = await ctx.db.query<{ id: string }>(sql`
    insert into ${table} (${key}, user_id, role_key, valid_from, valid_to, reason, assigned_by_id)
    values (${id}, ${one.userId}, ${one.roleKey}, ${one.validFrom}, ${one.validTo}, ${one.reason},
      ${ctx.actor.userId ?? ctx.actor.onBehalfOfUserId})
    returning id`);
  if (!started) throw new Error('The assignment was not stored');
  return started.id;
}

/** Gives the moment at which it ends: one that has not begun ends at its start. */
export async function endAssignment(
  ctx: Context,
  assignment: AssignmentRow,
  at: Date,
  reason: string | null | undefined,
): Promise<Date> {
  const end = assignment.validFrom > at ? assignment.validFrom : at;

  const ended = await ctx.db.query(sql`
    update ${storageOf(assignment).table} set valid_to = ${end}, end_reason = ${reason}
    where id = ${assignment.id} and valid_to is not distinct from ${assignment.validTo}
      and coalesce(valid_to > ${end}, true)
    returning id`);
  if (ended.length === 0) refuse('assignment_ended', 'This assignment has ended already.');
  return end;
}

export async function announceAccess(ctx: Context, userId: string): Promise<void> {
  announce(ctx, 'access', userId);
  await emit(ctx, accessChanged, { userId });
}

/** Assigning oneself brings no new access, and is no news. */
export async function announceAssignment(
  ctx: Context,
  assignmentId: string,
  { userId, jobId, applicationId, roleKey }: NewAssignment,
  notify = true,
): Promise<void> {
  if (userId === ctx.actor.userId) return;

  await announceAccess(ctx, userId);
  if (!notify) return;
  await emit(ctx, personAssigned, { assignmentId, userId, jobId, applicationId, roleKey });
}
