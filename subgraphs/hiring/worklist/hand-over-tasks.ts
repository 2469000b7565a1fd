import { userDeactivated } from '../../kit/contracts/people-events.ts';
import { type Context, sql, worker } from '../../kit/index.ts';
import { giveTask, unfitAssignee } from './assignee.ts';
import type { TaskRow } from './entities.ts';

type Left = TaskRow & { managerId: string | null };

/**
 * To the successor, whoever asked, or the leaver's manager: the first who can see its subject.
 * Otherwise a rule takes its task back, and any other stays for an administrator to give away.
 */
async function passOnTasks(ctx: Context, userId: string, toId: string | null): Promise<void> {
  const left = await ctx.db.query<Left>(sql`
    select task.*, manager_id from hiring.task join identity.shared_user leaver on leaver.id = assignee_id
    where assignee_id = ${userId} and not is_active and status = 'OPEN' and not follows_rule
    order by task.id for no key update of task`);

  for (const task of left) {
    const heirId = await firstFit(ctx, task, [toId, task.createdById, task.managerId]);

    if (heirId) await giveTask(ctx, task, heirId);
    else if (task.rule) {
      await ctx.db.query(sql`update hiring.task set follows_rule = true where id = ${task.id}`);
    }
  }
}

async function firstFit(ctx: Context, task: TaskRow, userIds: (string | null)[]) {
  for (const id of userIds) if (id && !(await unfitAssignee(ctx, id, task))) return id;
  return null;
}

export const handOverTasks = worker({
  kind: 'hand_over_tasks',
  on: userDeactivated,
  run: (ctx, { userId, handOverToId }) => passOnTasks(ctx, userId, handOverToId),
});
