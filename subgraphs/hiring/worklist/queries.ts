import {
  type Context,
  invalid,
  LIMITS,
  type Page,
  rowLoader,
  type Sort,
  sql,
} from '../../kit/index.ts';
import type { CalendarRow } from '../calendars/calendar.ts';
import { windowOf } from '../calendars/window.ts';
import type { QueryTasksArgs, TaskCounts, TaskSort } from '../generated.ts';
import { type TaskRow, tasks } from './entities.ts';
import { RULES } from './rules/index.ts';
import { holdsOnTask } from './scope.ts';

const DUE = sql`coalesce(due_at, 'infinity')`;

const SORTS: Record<TaskSort, Sort> = {
  DUE_ASC: { by: [DUE] },
  PRESSING: {
    by: [sql`coalesce(rule in ('CANDIDATE_STUCK', 'APPLICATIONS_WAITING'), false)`, DUE],
  },
  RECENT: { by: [sql`coalesce(closed_at, created_at)`], descending: true },
};

export function listTasks(ctx: Context, args: QueryTasksArgs): Promise<Page<TaskRow>> {
  const { assigneeId, mine, status, dueBefore, origin, applicationId, jobId } = args.filter ?? {};

  return tasks.page(ctx, args, {
    where: [
      assigneeId && sql`assignee_id = ${assigneeId}`,
      mine != null && sql`assignee_id ${mine ? sql`=` : sql`<>`} ${ctx.actor.userId}`,
      status && sql`status = any(${status})`,
      dueBefore && sql`due_at <= ${dueBefore}`,
      origin && sql`origin = ${origin}`,
      applicationId && sql`application_id = ${applicationId}`,
      jobId && sql`job_id = ${jobId}`,
    ],
    sort: SORTS[args.sort ?? 'DUE_ASC'],
  });
}

export async function countTasks(ctx: Context): Promise<TaskCounts> {
  const [counts] = await ctx.db.query<TaskCounts>(sql`
    select count(*)::int as open, count(*) filter (where due_at <= now())::int as overdue
    from hiring.task
    where assignee_id = ${ctx.actor.userId} and status = 'OPEN' and ${tasks.visible(ctx)}`);
  return counts ?? { open: 0, overdue: 0 };
}

export async function tasksWithin(ctx: Context, calendar: CalendarRow): Promise<TaskRow[]> {
  windowOf(calendar);

  const found = await tasks.list(ctx, {
    where: [
      sql`status = 'OPEN' and due_at >= ${calendar.from} and due_at < ${calendar.to}`,
      calendar.scope === 'MINE' && sql`assignee_id = ${ctx.actor.userId}`,
    ],
    orderBy: sql`due_at, id limit ${LIMITS.calendarTasks + 1}`,
  });
  if (found.length > LIMITS.calendarTasks) {
    throw invalid(
      'window_out_of_range',
      `There are more than ${LIMITS.calendarTasks} tasks to show. Ask for fewer days.`,
    );
  }
  return found;
}

const namesOf = rowLoader<{
  id: string;
  job: string;
  stage: string | null;
  candidate: string | null;
}>(
  (ctx, ids) =>
    ctx.db.query(sql`
      select task.id, job.title as job, (
        select label from talent.shared_application_move stay
        join talent.shared_stage on key = stay.value where stay.id = task.cause_id) as stage, (
        select display_name from talent.shared_application applied
        join talent.shared_candidate person on person.id = applied.candidate_id
        where applied.id = task.application_id and person.deleted_at is null
          and ${holdsOnTask(ctx, 'candidate.read')}) as candidate
      from hiring.task join hiring.job on job.id = task.job_id where task.id = any(${ids})`),
  (names) => names.id,
);

export async function titleOf(ctx: Context, { id, rule, title }: TaskRow): Promise<string> {
  if (!rule) return title ?? '';

  const names = await namesOf(ctx, id);
  return RULES[rule].title({
    job: names?.job ?? '',
    stage: names?.stage ?? 'their stage',
    candidate: names?.candidate ?? 'a candidate',
  });
}

export function pathOf(task: TaskRow): string | null {
  if (task.rule) return RULES[task.rule].path(task);
  if (task.applicationId) return `/applications/${task.applicationId}`;
  return task.jobId && `/jobs/${task.jobId}`;
}
