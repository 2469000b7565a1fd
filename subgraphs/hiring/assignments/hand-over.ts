import { userDeactivated } from '../../kit/contracts/people-events.ts';
import { because, type Context, notify, sql, worker } from '../../kit/index.ts';
import { unfitAssignee, wouldWiden } from './eligibility.ts';
import { type AssignmentRow, assignments, HandOver } from './entities.ts';
import { announceAccess, endAssignment, lockTeam, startAssignment } from './intervals.ts';
import { isOpenJob } from './primary-recruiter.ts';
import { handOverRequested } from './request-hand-over.ts';

interface Terms {
  toUserId: string | null;
  effectiveAt?: Date | null;
  reason: string | null;
}

export const handOverWork = worker({
  kind: 'assignment_bulk_reassign',
  on: handOverRequested,
  async run(ctx, { handOverId }, attempt) {
    const [handOver] = await ctx.db.find(HandOver, { id: handOverId });
    if (!handOver) return 'SUCCEEDED';
    const { fromUserId, assignmentIds, ...terms } = handOver;

    let left = 0;
    for (const [index, id] of assignmentIds.entries()) {
      if (!(await attempt.separately((own) => passOn(own, id, terms)))) left += 1;
      await attempt.progress(index + 1, assignmentIds.length);
    }

    await announceAccess(ctx, fromUserId);
    if (left < assignmentIds.length) await tell(ctx, fromUserId, terms.toUserId);
    return left > 0 ? 'PARTIAL' : 'SUCCEEDED';
  },
});

/** Live work goes to the successor if they may take it. All else ends, and stays ended on a return. */
export const handOverOnDeactivation = worker({
  kind: 'hand_over_leaver',
  on: userDeactivated,
  async run(ctx, { userId, handOverToId }, attempt) {
    const book = await assignments.list(ctx, {
      where: [
        sql`user_id = ${userId} and not has_ended`,
        sql`not exists (select from identity.shared_user where id = ${userId} and is_active)`,
      ],
      orderBy: sql`assignment.id`,
    });
    const terms = { toUserId: handOverToId, reason: 'Handed over on deactivation' };

    let dropped = 0;
    for (const [index, { id, isLive }] of book.entries()) {
      await attempt.separately(async (own) => {
        if (isLive && (await passOn(own, id, terms))) return;
        if (isLive && handOverToId) dropped += 1;
        await drop(own, id);
      });
      await attempt.progress(index + 1, book.length);
    }

    if (handOverToId) await tell(ctx, userId, handOverToId);
    return dropped > 0 ? 'PARTIAL' : 'SUCCEEDED';
  },
});

/** Null if it has ended meanwhile, which also makes a second attempt harmless. */
async function takeTurn(ctx: Context, id: string): Promise<[AssignmentRow, Date] | null> {
  const found = await assignments.load(ctx, id);
  if (!found) return null;

  const now = await lockTeam(ctx, found.jobId);
  const assignment = await assignments.require(ctx, id, 'assignmentId');
  return assignment.hasEnded ? null : [assignment, now];
}

/** False if the successor may not take it. */
async function passOn(ctx: Context, id: string, terms: Terms): Promise<boolean> {
  const { toUserId, effectiveAt: at, reason } = terms;
  const turn = await takeTurn(ctx, id);
  if (!turn) return true;

  const [from, now] = turn;
  if (at && from.validTo && from.validTo <= at) return true;
  if (!toUserId) return false;

  const next = { ...from, userId: toUserId, reason };
  if (await unfitAssignee(ctx, next, 'toUserId')) return false;
  if (toUserId === ctx.actor.onBehalfOfUserId && (await wouldWiden(ctx, next))) return false;

  await because(ctx, reason);
  const validFrom = await endAssignment(ctx, from, at ?? now, reason);

  // The successor may have had this role for some of the time already, and takes the rest.
  const gaps = await ctx.db.query<{ validFrom: Date; validTo: Date | null }>(sql`
    select lower(gap) as valid_from, upper(gap) as valid_to
    from unnest(tstzmultirange(tstzrange(${validFrom}, ${from.validTo})) - coalesce((
      select range_agg(tstzrange(valid_from, valid_to)) from hiring.assignment
      where subject_id = ${from.subjectId} and user_id = ${toUserId} and role_key = ${from.roleKey}
    ), '{}')) gap`);
  for (const gap of gaps) await startAssignment(ctx, { ...next, ...gap });
  return true;
}

async function drop(ctx: Context, id: string): Promise<void> {
  const turn = await takeTurn(ctx, id);
  if (!turn) return;

  const [assignment, now] = turn;
  const leads = assignment.roleKey === 'primary_recruiter';
  if (leads && (await isOpenJob(ctx, assignment.subjectId))) return;
  await endAssignment(ctx, assignment, now, 'Deactivated');
}

async function tell(ctx: Context, fromUserId: string, toUserId: string): Promise<void> {
  await announceAccess(ctx, toUserId);
  await notify(ctx, { kind: 'work_handed_over', userIds: [toUserId], subjectId: fromUserId });
}
