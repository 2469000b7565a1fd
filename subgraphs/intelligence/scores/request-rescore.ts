import { z } from 'zod';
import {
  audit,
  because,
  command,
  type Context,
  emit,
  forbidden,
  optionalText,
  refuse,
  sharedApplications,
  sharedJobs,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { ApplicationRescoreInput, JobRescoreInput } from '../generated.ts';
import { dueApplicationIds } from './due.ts';
import { type RescoreRequest, rescoreRequested } from './events.ts';
import { statusOf } from './queries.ts';

const fields = z.object({ reason: optionalText(), force: z.boolean() });

export const rescoreApplication = command(async (ctx, input: ApplicationRescoreInput) => {
  const application = await sharedApplications.require(ctx, input.applicationId, 'applicationId');
  const { id, isActive } = application;

  if (!isActive && !(await sharedApplications.allows(ctx, 'scoring.run_on_terminal', id))) {
    throw forbidden('This application has ended, and you may not score it again.');
  }
  const status = (await statusOf(ctx, id))?.status;
  if (status === 'DECLINED') refuse('scoring_declined', 'The applicant chose not to be scored.');
  if (status === 'NO_CV') {
    refuse('no_readable_cv', 'This application has no CV that could be read.');
  }

  const request = { applicationId: id, includesEnded: !isActive };
  return queue(ctx, input, request, { type: 'Application', row: application });
});

export const rescoreJob = command(async (ctx, input: JobRescoreInput) => {
  const job = await sharedJobs.require(ctx, input.jobId, 'jobId');
  return queue(ctx, input, { jobId: job.id }, { type: 'Job', row: job });
});

async function queue(
  ctx: Context,
  input: unknown,
  selection: RescoreRequest,
  subject: { type: string; row: object },
): Promise<{ asyncJobId?: string; skippedReason?: string }> {
  const { reason, force } = validate(fields, input);

  const [clock] = await ctx.db.query<{ now: string }>(sql`select now()::text`);
  const request = { ...selection, forcedAt: force ? clock?.now : undefined };
  const dueCount = (await dueApplicationIds(ctx, request)).length;

  await because(ctx, reason);
  const action = `${subject.type.toLowerCase()}.rescore_requested`;
  await audit(ctx, { action, ...subject, facts: { force, dueCount } });

  // Bringing one application up to date is cheap, and happens at most once for each change.
  if (force || (selection.jobId && dueCount > 0)) {
    await ctx.rateLimits.consume('batch', userIdOf(ctx));
    await ctx.rateLimits.consume('rescores_in_workspace', '');
  }

  if (dueCount === 0) return { skippedReason: 'inputs_unchanged' };
  return { asyncJobId: (await emit(ctx, rescoreRequested, request)).rescore };
}
