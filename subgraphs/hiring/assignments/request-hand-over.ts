import { z } from 'zod';
import {
  because,
  command,
  emit,
  event,
  optionalText,
  refuse,
  type Sql,
  sql,
  validate,
} from '../../kit/index.ts';
import type { AssignmentsHandOverInput, HandOverScope } from '../generated.ts';
import { refuseFarBackdating, refuseSelfWidening, unfitAssignee } from './eligibility.ts';
import { assignmentInScope, assignments, HandOver } from './entities.ts';

export const handOverRequested = event(
  'assignments.hand_over_requested',
  z.object({ handOverId: z.string() }),
);

const fields = z.object({ reason: optionalText(500) });

const SCOPES: Record<HandOverScope, Sql> = {
  ALL: sql`true`,
  OPEN_JOBS: sql`is_live and application_id is null`,
  ACTIVE_APPLICATIONS: sql`is_live and application_id is not null`,
};

export const requestHandOver = command(async (ctx, input: AssignmentsHandOverInput) => {
  const { fromUserId, toUserId, effectiveAt } = input;

  const book = await assignments.list(ctx, {
    where: [
      sql`user_id::text = ${fromUserId} and not has_ended`,
      SCOPES[input.scope ?? 'ALL'],
      assignmentInScope(ctx, 'assignment.manage'),
    ],
    orderBy: sql`assignment.id`,
  });
  if (book.length === 0) refuse('nothing_to_hand_over', 'They have no such work to hand over.');

  const roleKeys = [...new Set(book.map(({ roleKey }) => roleKey))];
  const faults = await Promise.all(
    roleKeys.map((roleKey) => unfitAssignee(ctx, { userId: toUserId, roleKey }, 'toUserId')),
  );
  const { reason } = validate(
    fields,
    input,
    toUserId === fromUserId
      ? { path: 'toUserId', code: 'field_invalid', message: 'Choose someone else.' }
      : faults.find((fault) => fault !== null),
  );

  for (const assignment of book) {
    if (effectiveAt) await refuseFarBackdating(ctx, assignment.jobId, effectiveAt);
    await refuseSelfWidening(ctx, { ...assignment, userId: toUserId });
  }

  await because(ctx, reason);
  const assignmentIds = book.map(({ id }) => id);
  const terms = { fromUserId, toUserId, assignmentIds, effectiveAt, reason };
  const { id: handOverId } = await ctx.db.insert(HandOver, terms);

  const queued = await emit(ctx, handOverRequested, { handOverId });
  return { asyncJobId: queued.assignment_bulk_reassign, count: book.length };
});
