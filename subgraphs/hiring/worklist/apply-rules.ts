import { type Context, sql, takeTurns } from '../../kit/index.ts';
import type { TaskRule } from '../generated.ts';
import { RULES } from './rules/index.ts';

/**
 * Brings the rules' tasks, of some jobs, into line with what is owed. It writes to tasks
 * alone: a rule asks a person, and never moves an application.
 */
export async function applyRules(ctx: Context, rules: string[], jobIds: string[]): Promise<void> {
  // One at a time for a job, so that an older reading of what is owed never overwrites a newer one.
  await takeTurns(
    ctx,
    jobIds.map((id) => `tasks ${id}`),
  );

  // Every move of a card asks about one job, where planning these statements is most of the work.
  const isOne = jobIds.length === 1;
  const db = isOne ? ctx.db.keepingPlans() : ctx.db;
  const inJob = isOne ? sql`job_id = ${jobIds[0]}` : sql`job_id = any(${jobIds})`;

  for (const [rule, { owed, doneBy }] of Object.entries(RULES)) {
    if (!rules.includes(rule)) continue;

    await db.query(sql`
      with owed as materialized (
        select * from (${owed})
          as owed (cause_id, subject_id, job_id, application_id, assignee_id, due_at, renewed_at)
        where ${inJob} and assignee_id is not null
      ), closed as (
        update hiring.task set closed_at = now(), (status, closed_by_id) = (
          select case count(*) when 0 then 'CANCELLED' else 'DONE' end, (array_agg(user_id))[1]
          from (${doneBy} limit 1) as done (user_id))
        where rule = ${rule} and status = 'OPEN' and ${inJob}
          and not exists (select from owed where owed.cause_id = task.cause_id)
      ), followed as (
        update hiring.task set due_at = owed.due_at,
          assignee_id = case when follows_rule then owed.assignee_id else task.assignee_id end
        from owed
        where rule = ${rule} and status = 'OPEN' and task.cause_id = owed.cause_id
          and (task.due_at is distinct from owed.due_at
            or follows_rule and task.assignee_id <> owed.assignee_id)
      )
      insert into hiring.task (
        origin, rule, follows_rule, cause_id, subject_id, job_id, application_id, assignee_id, due_at)
      select 'RULE', ${rule}, true, cause_id, subject_id, job_id, application_id, assignee_id, due_at
      from owed where not exists (
        select from hiring.task where rule = ${rule} and task.cause_id = owed.cause_id
          and (status = 'OPEN' or status = 'DONE' and closed_at >= coalesce(renewed_at, '-infinity')))`);
  }
}

export async function applyRulesTo(
  ctx: Context,
  rules: TaskRule[],
  about: { jobId: string } | { applicationId: string },
): Promise<void> {
  if ('jobId' in about) return applyRules(ctx, rules, [about.jobId]);

  const [application] = await ctx.db.query<{ jobId: string }>(sql`
    select job_id from talent.shared_application where id = ${about.applicationId}`);
  if (application) await applyRules(ctx, rules, [application.jobId]);
}
