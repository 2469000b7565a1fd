import { z } from 'zod';
import { grantsOfUser } from '../../../kit/contracts/access.ts';
import {
  because,
  call,
  command,
  type Context,
  emit,
  event,
  isUuid,
  LIMITS,
  notify,
  optionalText,
  refuse,
  sql,
  validate,
  worker,
} from '../../../kit/index.ts';
import type { IntakeAssignInput, IntakeBulkAssignInput } from '../../generated.ts';
import { Intake, intakeInScope, intakes } from '../entities.ts';
import { refuseIfResolved } from '../lifecycle.ts';

const bulk = z.object({
  intakeIds: z.array(z.string()).min(1).max(LIMITS.bulkAssign),
  reason: optionalText(),
});

const intakesAssigned = event(
  'intake.assigned',
  z.object({ intakeIds: z.array(z.string()), assigneeId: z.string().nullable() }),
);

export const assignIntake = command(async (ctx, input: IntakeAssignInput) => {
  const intake = await intakes.lock(ctx, input.intakeId, 'intakeId');
  refuseIfResolved(intake);

  await because(ctx, validate(z.object({ note: optionalText() }), input).note);
  await assign(ctx, [intake.id], input.assigneeId ?? null);
  return { intakeId: intake.id };
});

export const assignIntakes = command(async (ctx, input: IntakeBulkAssignInput) => {
  const { reason } = validate(bulk, input);

  // Locked in one order, so that two overlapping requests cannot wait on each other.
  const intakeIds = [...new Set(input.intakeIds)].toSorted();
  for (const id of intakeIds) {
    refuseIfResolved(await intakes.lock(ctx, id, `intakeIds[${input.intakeIds.indexOf(id)}]`));
  }

  await because(ctx, reason);
  return { intakeIds, asyncJobId: await assign(ctx, intakeIds, input.assigneeId ?? null) };
});

/** Being assigned an arrival gives no access to it, so the assignee must have that already. */
async function assign(
  ctx: Context,
  ids: string[],
  assignedToId: string | null,
): Promise<string | undefined> {
  if (assignedToId && !(await mayResolveAll(ctx, assignedToId, ids))) {
    refuse('assignee_out_of_scope', 'This person may not resolve these arrivals.', 'assigneeId');
  }
  await ctx.db.update(Intake, { id: { $in: ids } }, { assignedToId });

  const queued = await emit(ctx, intakesAssigned, { intakeIds: ids, assigneeId: assignedToId });
  return queued.intake_assign;
}

/** Of those that are still theirs. */
export const tellAssignee = worker({
  kind: 'intake_assign',
  on: intakesAssigned,

  async run(ctx, { intakeIds, assigneeId }) {
    if (!assigneeId) return;

    const theirs = await ctx.db.find(Intake, { id: { $in: intakeIds }, assignedToId: assigneeId });
    for (const { id: subjectId, jobId } of theirs) {
      await notify(ctx, { kind: 'intake_assigned', userIds: [assigneeId], jobId, subjectId });
    }
  },
});

async function mayResolveAll(ctx: Context, userId: string, ids: string[]): Promise<boolean> {
  if (!isUuid(userId)) return false;

  const grants = await call(ctx, ctx, grantsOfUser, { userId });
  const assignee = { ...ctx, actor: { ...ctx.actor, userId }, grants };
  const reached = await ctx.db.query(sql`
    select from talent.intake
    where id = any(${ids}) and ${intakeInScope(assignee, 'intake.resolve')}
      and exists (select from identity.shared_user where id = ${userId} and is_active)`);
  return reached.length === ids.length;
}
