import { asPerson, type Context, isUuid, notify, sql, type UserError } from '../../kit/index.ts';
import { Task, type TaskRow } from './entities.ts';
import { subjectIsVisible } from './scope.ts';

type Subject = Pick<TaskRow, 'rule' | 'jobId' | 'applicationId'>;

/** For `validate`. A task lends no access, so it goes only to someone who can see its subject. */
export async function unfitAssignee(
  ctx: Context,
  userId: string,
  { rule, jobId, applicationId }: Subject,
): Promise<UserError | null> {
  const path = 'assigneeId';
  const [person] = await ctx.db.query<{ isActive: boolean }>(sql`
    select identity.hold_active_user(${isUuid(userId) ? userId : null}) as is_active`);
  if (!person?.isActive) return { path, code: 'not_found', message: 'Choose an active colleague.' };

  const seen = await ctx.db.query(sql`
    select from (select ${rule}::text, ${jobId}::uuid, ${applicationId}::uuid)
      as task (rule, job_id, application_id)
    where ${subjectIsVisible(await asPerson(ctx, userId))}`);
  if (seen.length > 0) return null;

  const message = 'This person cannot see what the task is about. Choose someone else.';
  return { path, code: 'assignee_lacks_access', message };
}

export function tellAssignee(ctx: Context, task: TaskRow): Promise<void> {
  const { id: subjectId, assigneeId, jobId, applicationId } = task;
  const userIds = assigneeId === ctx.actor.userId ? [] : [assigneeId];
  return notify(ctx, { kind: 'task_assigned', userIds, jobId, applicationId, subjectId });
}

export async function giveTask(ctx: Context, task: TaskRow, assigneeId: string): Promise<void> {
  await ctx.db.update(Task, { id: task.id }, { assigneeId, followsRule: false, remindedAt: null });
  await tellAssignee(ctx, { ...task, assigneeId });
}
