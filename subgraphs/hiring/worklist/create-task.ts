import { z } from 'zod';
import {
  command,
  type Context,
  forbidden,
  line,
  optionalText,
  refuse,
  sharedApplications,
  sharedJobs,
  sql,
  type UserError,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { TaskCreateInput } from '../generated.ts';
import { tellAssignee, unfitAssignee } from './assignee.ts';
import { Task, tasks } from './entities.ts';

const fields = z.object({
  title: line(),
  note: optionalText(),
  suggestion: z
    .object({ aiRunId: z.string(), rationale: z.string().trim().min(1).max(2000) })
    .nullish(),
});

export const createTask = command(async (ctx, input: TaskCreateInput) => {
  const createdById = userIdOf(ctx);
  const assigneeId = input.assigneeId?.toLowerCase() ?? createdById;
  const subject = await subjectOf(ctx, input);

  const unfit = await unfitAssignee(ctx, assigneeId, { ...subject, rule: null });
  const { suggestion, ...words } = validate(fields, input, unfit, await unknownRun(ctx, input));

  const task = await ctx.db.insert(Task, {
    ...subject,
    ...words,
    ...suggestion,
    origin: suggestion ? 'AI_SUGGESTION' : 'MANUAL',
    dueAt: input.dueAt,
    assigneeId,
    createdById,
  });
  if (assigneeId !== createdById && !(await tasks.allows(ctx, 'worklist.reassign', task.id))) {
    throw forbidden('You may not give tasks to others.');
  }

  await tellAssignee(ctx, task);
  return { taskId: task.id };
});

async function subjectOf(ctx: Context, { applicationId, jobId }: TaskCreateInput) {
  if (!applicationId) {
    const job = jobId ? await sharedJobs.require(ctx, jobId, 'jobId') : null;
    return { jobId: job?.id ?? null, applicationId: null };
  }

  const application = await sharedApplications.require(ctx, applicationId, 'applicationId');
  if (jobId && jobId.toLowerCase() !== application.jobId) {
    refuse('field_invalid', 'The application is for another job.', 'jobId');
  }
  return { jobId: application.jobId, applicationId: application.id };
}

/** The badge says that a model suggested it, so a model must have, to this person and on this application. */
async function unknownRun(
  ctx: Context,
  { suggestion, applicationId }: TaskCreateInput,
): Promise<UserError | null> {
  if (!suggestion) return null;

  const found = await ctx.db.query(sql`
    select from intelligence.shared_proposed_step
    where run_id = ${suggestion.aiRunId} and requested_by_id = ${ctx.actor.userId}
      and application_id = ${applicationId}`);
  const message = 'No such suggestion of yours was found.';
  return found.length > 0 ? null : { path: 'suggestion.aiRunId', code: 'not_found', message };
}
