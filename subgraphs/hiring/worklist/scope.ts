import {
  allOf,
  anyOf,
  applicationInScope,
  type Context,
  holds,
  jobInScope,
  joinSql,
  type Permission,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { RULES } from './rules/index.ts';

const SUBJECT = { id: sql`task.application_id`, jobId: sql`task.job_id` };

/** On what the task is about, or anywhere if it is about nothing. */
export function holdsOnTask(ctx: Context, permission: Permission): Sql {
  return sql`(case when task.job_id is null then ${holds(ctx, permission)}
    else coalesce(${applicationInScope(ctx, permission, SUBJECT)}, false) end)`;
}

/** Whose task it is does not matter here: a task never tells of what its reader may not see. */
export function subjectIsVisible(ctx: Context): Sql {
  const byRule = Object.entries(RULES).map(
    ([rule, { needs }]) => sql`when ${rule} then ${holdsOnTask(ctx, needs)}`,
  );

  return allOf(
    holdsOnTask(ctx, 'worklist.read'),
    sql`task.job_id is null or ${jobInScope(ctx, 'job.read', sql`task.job_id`)}`,
    sql`task.application_id is null or (${holdsOnTask(ctx, 'application.read')}
      and exists (select from talent.shared_application where id = task.application_id))`,
    sql`case task.rule ${joinSql(byRule, ' ')} else true end`,
  );
}

export function taskIsVisible(ctx: Context): Sql {
  const { userId } = ctx.actor;
  const oversees = anyOf(
    holds(ctx, 'worklist.read_all') && sql`true`,
    sql`task.assignee_id in (select id from identity.shared_user where manager_id = ${userId})`,
  );

  return allOf(
    anyOf(
      sql`${userId}::uuid in (task.assignee_id, task.created_by_id)`,
      // What colleagues write about a candidate is not for a manager who only sits on the panel.
      allOf(
        oversees,
        sql`task.application_id is null or ${holdsOnTask(ctx, 'application.read_notes')}`,
      ),
    ),
    subjectIsVisible(ctx),
  );
}
