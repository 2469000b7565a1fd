import { type Context, notify, sql } from '../../kit/index.ts';
import type { TaskRow } from './entities.ts';
import { RULES } from './rules/index.ts';

const REMINDING_RULES = Object.entries(RULES).flatMap(([rule, { reminder }]) =>
  reminder ? [rule] : [],
);

/**
 * Once for each overdue task: of the rules in some jobs, or else those added by hand. Each kind of
 * reminder looks at the work again before it is mailed.
 */
export async function remindOfTasks(ctx: Context, jobIds?: string[]): Promise<void> {
  const byRule = jobIds && sql`rule = any(${REMINDING_RULES}) and job_id = any(${jobIds})`;
  const overdue = await ctx.db.query<TaskRow>(sql`
    update hiring.task set reminded_at = now()
    where status = 'OPEN' and reminded_at is null and due_at <= now()
      and ${byRule ?? sql`rule is null`}
    returning *`);

  for (const { id, rule, assigneeId, jobId, applicationId, subjectId } of overdue) {
    const kind = (rule && RULES[rule].reminder) ?? 'task_overdue';
    const about = { jobId, applicationId, subjectId: kind === 'task_overdue' ? id : subjectId };
    await notify(ctx, { kind, userIds: [assigneeId], ...about });
  }
}
