import {
  applicationInScope,
  contains,
  type Context,
  DAY,
  groupLoader,
  historyLoader,
  type Interval,
  jobHasAssignee,
  type Page,
  type Reference,
  rowLoader,
  type Sort,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type { JobSort, JobStatus, QueryJobsArgs } from '../generated.ts';
import { JobRequirement, type JobRow, jobs, jobVersions } from './entities.ts';
import { NEXT_STATUSES, permissionToEnter, statusOf } from './lifecycle.ts';

export type JobStatusIntervalRow = Interval;

const sorts = (ctx: Context): Record<JobSort, Sort> => ({
  CREATED_DESC: { by: [sql`job.created_at`], descending: true },
  OPENED_DESC: { by: [sql`coalesce(job.opened_at, '-infinity')`], descending: true },
  TITLE_ASC: { by: [sql`platform.fold(job.title)`] },
  APPLICATIONS_DESC: { by: [applicationCount(ctx)], descending: true },
});

export function listJobs(ctx: Context, args: QueryJobsArgs): Promise<Page<JobRow>> {
  const { status, businessUnitId, departmentId, locationId, openedFrom, openedTo } =
    args.filter ?? {};
  const { recruiterId, hiringManagerId } = args.filter ?? {};

  return jobs.page(ctx, args, {
    where: [
      args.q && contains(sql`job.title || ' ' || job.reference_code`, args.q),
      status && sql`job.status_key = any(${status})`,
      businessUnitId &&
        sql`job.department_id in (
          select id from identity.shared_department where business_unit_id = ${businessUnitId})`,
      departmentId && sql`job.department_id = ${departmentId}`,
      locationId && sql`job.location_id = ${locationId}`,
      recruiterId && jobHasAssignee(sql`job.id`, 'primary_recruiter', recruiterId),
      hiringManagerId && jobHasAssignee(sql`job.id`, 'hiring_manager', hiringManagerId),
      openedFrom && sql`job.opened_at >= ${openedFrom}`,
      openedTo && sql`job.opened_at <= ${openedTo}`,
    ],
    sort: sorts(ctx)[args.sort ?? 'CREATED_DESC'],
  });
}

export const versionsOf = jobVersions.listBy('jobId', sql`version_no desc`);

export const statusHistoryOf = historyLoader('hiring.job_status_history');

// Reached only through a version that the caller may see, so they need no scope of their own.
export const requirementsOf = groupLoader(
  ({ db }, ids) => db.find(JobRequirement, { jobVersionId: { $in: ids } }, { position: 'asc' }),
  (requirement) => requirement.jobVersionId,
);

export async function nextStatusesOf(ctx: Context, job: JobRow): Promise<JobStatus[]> {
  const next = NEXT_STATUSES[job.statusKey];
  const allowed = await Promise.all(
    next.map((key) => jobs.allows(ctx, permissionToEnter(key), job.id)),
  );
  return next.filter((_, index) => allowed[index]).map(statusOf);
}

/** From its opening to its closing, or to now, time on hold included. */
export function daysOpenOf({ openedAt, closedAt }: JobRow): number | null {
  return openedAt && Math.floor(((closedAt?.getTime() ?? Date.now()) - openedAt.getTime()) / DAY);
}

/** Of applications that the viewer may see, so that the order tells nothing of the rest. */
function applicationCount(ctx: Context): Sql {
  const application = { id: sql`applied.id`, jobId: sql`applied.job_id` };
  return sql`(
    select count(*)::integer from talent.shared_application applied
    where applied.job_id = job.id and ${applicationInScope(ctx, 'application.read', application)})`;
}

const unitOfDepartment = rowLoader(
  ({ db }, ids) =>
    db.query<{ departmentId: string; id: string }>(sql`
      select id as department_id, business_unit_id as id from identity.shared_department
      where id = any(${ids}) and business_unit_id is not null`),
  ({ departmentId }) => departmentId,
);

export function businessUnitOf(ctx: Context, departmentId: string): Promise<Reference | null> {
  return unitOfDepartment(ctx, departmentId);
}
