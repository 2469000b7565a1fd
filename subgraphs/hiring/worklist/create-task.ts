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
  suggestion: z.object({ aiRunId: z.string(), rationale: line(1000) }).nullish(),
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

/** The badge says that a model suggested it, so the ledger must hold a run that answered this person. */
async function unknownRun(
  ctx: Context,
  { suggestion }: TaskCreateInput,
): Promise<UserError | null> {
  if (!suggestion) return null;

  const found = await ctx.db.query(sql`
    select from intelligence.shared_answered_run
    where id = ${suggestion.aiRunId} and actor_id = ${ctx.actor.userId}`);
  const message = 'No such run of yours was found.';
  return found.length > 0 ? null : { path: 'suggestion.aiRunId', code: 'not_found', message };
}
