import { z } from 'zod';
import {
  audit,
  command,
  type Context,
  forbidden,
  holds,
  refuse,
  sql,
  validate,
  withoutWideningAccess,
} from '../../kit/index.ts';
import { routesOf } from '../approvals/approvers.ts';
import { approvalsOfJob, isCleared } from '../approvals/queries.ts';
import { withdrawApprovals } from '../approvals/run-chain.ts';
import type { JobUpdateInput } from '../generated.ts';
import { Job, type JobRow, jobs } from './entities.ts';
import { refuseIfClosed } from './lifecycle.ts';
import { holdsAt, scopesOfJob, unknownPlace } from './places.ts';

export const updateJob = command(async (ctx, input: JobUpdateInput) => {
  const job = await jobs.lock(ctx, input.jobId, 'jobId', input.expectedVersion);
  refuseIfClosed(job);

  const { departmentId } = validate(
    z.object({ departmentId: z.string() }),
    input,
    await unknownPlace(ctx, 'department', input.departmentId, 'departmentId'),
  );

  // A job's department decides who sees its candidates, so moving it is as much as creating it there.
  if (!(await holdsAt(ctx, 'job.create', { departmentId, locationId: job.locationId }))) {
    throw forbidden('You may not move jobs to this department.');
  }

  const routes = await routesOf(ctx, job.id);
  await withoutWideningAccess(ctx, scopesOfJob(job.id), () =>
    ctx.db.update(Job, { id: job.id }, { departmentId }),
  );

  const newRoutes = await routesOf({ ...ctx, cache: {} }, job.id);
  if (newRoutes.some((route) => !routes.includes(route))) await enterOtherChain(ctx, job);
  return { jobId: job.id };
});

/** Otherwise a job could be opened or approved where that is easy, and then be brought back. */
async function enterOtherChain(ctx: Context, job: JobRow): Promise<void> {
  if (job.openedAt || (await approvalsOfJob(ctx, job.id)).some(isCleared)) {
    if (!holds(ctx, 'approval.override')) {
      const message =
        'That department has other approvers. Copy the job there, or ask an administrator to move it.';
      refuse('approval_required', message, 'departmentId');
    }
    await audit(ctx, { action: 'job.moved_past_approval', type: 'Job', row: job });
  }

  await withdrawApprovals(ctx, sql`kind = 'JOB' and job_id = ${job.id}`);
}
