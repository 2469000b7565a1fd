import { z } from 'zod';
import {
  type Context,
  forbidden,
  LIMITS,
  userIdOf,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { JobAssigneeInput } from '../generated.ts';
import { newAssigneeProblem, refuseSelfWidening, unfitAssignee } from './eligibility.ts';
import { announceAssignment, lockTeam, startAssignment } from './intervals.ts';

const fields = z.object({
  assignees: z
    .array(z.object({ userId: z.string(), roleKey: z.string() }))
    .max(LIMITS.jobAssignees),
});

/** For `validate`, so that they come with the other faults of a new job. */
export function assigneeProblems(
  ctx: Context,
  assignees: JobAssigneeInput[],
): Promise<(UserError | null)[]> {
  const checks = validate(fields, { assignees }).assignees.map((assignee, index) =>
    newAssigneeProblem(ctx, assignee, `assignees[${index}].`),
  );
  return Promise.all(checks);
}

/** Puts those who were named on a new job, and its author too. */
export async function assignFirstTeam(
  ctx: Context,
  jobId: string,
  named: JobAssigneeInput[],
  mayStaff: boolean,
): Promise<void> {
  if (named.length > 0 && !mayStaff) throw forbidden('You may not assign people to this job.');

  const { assignees } = validate(fields, { assignees: named });
  const job = { jobId, applicationId: null, validFrom: await lockTeam(ctx, jobId) };

  for (const assignee of assignees) {
    const assignment = { ...job, ...assignee };
    await refuseSelfWidening(ctx, assignment);
    await announceAssignment(ctx, await startAssignment(ctx, assignment), assignment);
  }

  // Whoever staffs a job sees it already. A manager sees only the jobs that they are on.
  const userId = userIdOf(ctx);
  const roleKey = mayStaff ? 'primary_recruiter' : 'hiring_manager';
  const isTaken = assignees.some((assignee) => assignee.roleKey === roleKey);

  if (!isTaken && !(await unfitAssignee(ctx, { userId, roleKey }, 'assignees'))) {
    await startAssignment(ctx, { ...job, userId, roleKey });
  }
}
