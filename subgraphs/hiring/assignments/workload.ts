import { allOf, applicationInScope, type Context, invalid, sql } from '../../kit/index.ts';
import type { QueryWorkloadsArgs, StageLoad } from '../generated.ts';
import { BY_ROLE } from './assignment-roles.ts';
import { assignmentInScope, assignments } from './entities.ts';

export interface RoleLoadRow {
  roleKey: string;
  jobCount: number;
  applicationCount: number;
}

export interface WorkloadRow {
  userId: string;
  jobCount: number;
  applicationCount: number;
  overdueCount: number;
  roles: RoleLoadRow[];
  stages: StageLoad[];
}

export function listWorkloads(
  ctx: Context,
  { userId, from, to }: QueryWorkloadsArgs,
): Promise<WorkloadRow[]> {
  if (from && to && from > to) throw invalid('end_before_start', '"to" must come after "from".');

  const end = sql`coalesce(${to}::timestamptz, greatest(${from}, statement_timestamp()))`;
  const start = sql`coalesce(${from}::timestamptz, ${end})`;
  const application = { id: sql`application.id`, jobId: sql`application.job_id` };

  return ctx.db.query(sql`
    with book as (
      select user_id, role_key, subject_id, application_id
      from hiring.assignment join hiring.job on job.id = job_id
      where ${allOf(
        assignments.visible(ctx),
        assignmentInScope(ctx, 'assignment.read'),
        userId && sql`user_id = ${userId}`,
        sql`tstzrange(valid_from, valid_to) && tstzrange(${start}, ${end}, '[]')`,
        sql`is_live or application_id is null and job.closed_at > ${start}`,
      )}
    ), by_role as (
      select user_id, role_key,
        count(distinct subject_id) filter (where application_id is null) as jobs,
        count(distinct application_id) as applications
      from book group by user_id, role_key
    ), theirs as (
      select user_id, application_id as id from book where application_id is not null
      union
      select user_id, id from book join talent.shared_application on job_id = subject_id and is_active
    ), by_stage as (
      select user_id, stage_key, min(step.label) as label, min(position) as position, count(*),
        count(*) filter (
          where status_key = 'active' and stage_entered_at + sla_days * interval '24 hours' < now()
        ) as overdue
      from theirs join talent.shared_application application using (id)
      left join talent.shared_job_stage step using (job_id, stage_key)
      where ${applicationInScope(ctx, 'application.read', application)}
      group by user_id, stage_key
    )
    select user_id, job_count, roles, coalesce(stages, '[]') as stages,
      coalesce(application_count, 0) as application_count, coalesce(overdue_count, 0) as overdue_count
    from (
      select user_id, count(distinct subject_id) filter (where application_id is null)::integer as job_count
      from book group by user_id) people
    join (
      select user_id, json_agg(
        json_build_object('roleKey', role_key, 'jobCount', jobs, 'applicationCount', applications)
        order by ${BY_ROLE}) as roles
      from by_role group by user_id) roles using (user_id)
    left join (
      select user_id, sum(count)::integer as application_count, sum(overdue)::integer as overdue_count,
        json_agg(json_build_object(
          'key', stage_key, 'label', coalesce(label, stage_key), 'count', count, 'overdueCount', overdue)
          order by position) as stages
      from by_stage group by user_id) stages using (user_id)
    order by application_count desc, job_count desc, user_id`);
}
