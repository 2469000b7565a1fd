import { z } from 'zod';
import { command, type Context, forbidden, refuse, userIdOf, validate } from '../../kit/index.ts';
import type { TaskCompleteInput, TaskReassignInput } from '../generated.ts';
import { giveTask, unfitAssignee } from './assignee.ts';
import { Task, type TaskRow, tasks } from './entities.ts';
import { RULES } from './rules/index.ts';

const isPersonal = ({ rule }: TaskRow): boolean => Boolean(rule && RULES[rule].isPersonal);

export async function mayComplete(ctx: Context, task: TaskRow): Promise<boolean> {
  const isTheirs = task.assigneeId === ctx.actor.userId || (await mayReassign(ctx, task));
  return task.status === 'OPEN' && isTheirs && tasks.allows(ctx, 'worklist.complete', task.id);
}

export async function mayReassign(ctx: Context, task: TaskRow): Promise<boolean> {
  const canMove = task.status === 'OPEN' && !isPersonal(task);
  return canMove && tasks.allows(ctx, 'worklist.reassign', task.id);
}

async function lockOpen(ctx: Context, input: TaskCompleteInput): Promise<TaskRow> {
  const task = await tasks.lock(ctx, input.taskId, 'taskId', input.expectedVersion);
  if (task.status !== 'OPEN') refuse('task_closed', 'This task is closed already.');
  return task;
}

export const completeTask = command(async (ctx, input: TaskCompleteInput) => {
  const task = await lockOpen(ctx, input);
  if (!(await mayComplete(ctx, task))) throw forbidden('This task is someone else’s to complete.');

  const done = { closedAt: new Date(), closedById: userIdOf(ctx) };
  await ctx.db.update(Task, { id: task.id }, { ...done, status: 'DONE' });
  return { taskId: task.id };
});

export const reassignTask = command(async (ctx, input: TaskReassignInput) => {
  const task = await lockOpen(ctx, input);
  if (isPersonal(task)) refuse('task_not_transferable', 'Only the person asked can do this.');

  const assigneeId = input.assigneeId.toLowerCase();
  validate(z.object({}), input, await unfitAssignee(ctx, assigneeId, task));

  if (assigneeId !== task.assigneeId) await giveTask(ctx, task, assigneeId);
  return { taskId: task.id };
});
