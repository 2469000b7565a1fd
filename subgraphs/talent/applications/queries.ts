import {
  allOf,
  type Condition,
  type Context,
  forbidden,
  holds,
  isUuid,
  jobInScope,
  jobHasAssignee,
  type Page,
  reachesAsFar,
  readPage,
  rowByRow,
  rowLoader,
  type Sort,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type { ApplicationFilter, ApplicationSort, QueryApplicationsArgs } from '../generated.ts';
import { matchesSearch } from '../search/search.ts';
import { type ApplicationRow, applications, heldOn } from './entities.ts';
import { fewApplications } from './narrow-scope.ts';
import { IS_OVERDUE, JOIN_STEP } from './times.ts';

const SORTS: Record<Exclude<ApplicationSort, 'SCORE_DESC'>, Sort> = {
  APPLIED_DESC: { by: [sql`application.applied_at`], descending: true },
  STAGE_ASC: { by: [sql`coalesce(step.position, 0)`, sql`application.stage_entered_at`] },
  LAST_ACTIVITY_DESC: { by: [sql`application.last_activity_at`], descending: true },
};

/** `areMany` says that a good share of a job's applications pass the filter. */
export async function listApplications(
  ctx: Context,
  args: QueryApplicationsArgs,
  areMany = isWholeJob(args),
): Promise<Page<ApplicationRow>> {
  const filter = args.filter ?? {};
  const sort = args.sort ?? 'APPLIED_DESC';
  const needsStep = sort === 'STAGE_ASC' || filter.isOverdue != null;
  const join = needsStep ? JOIN_STEP : sql``;
  const where = [
    ...conditionsOf(filter),
    args.q?.trim() && matches(ctx, args.q),
    (filter.jobId ?? filter.candidateId) == null && (await fewApplications(ctx)),
  ];

  const { jobId, scoreMin, scoreMax, scoreBand } = filter;
  const isOfJob = jobId != null && sql`application.job_id = ${idOrNone(jobId)}`;
  if (sort !== 'SCORE_DESC' && (scoreMin ?? scoreMax ?? scoreBand) == null) {
    return applications.page(ctx, args, { join, where: [isOfJob, ...where], sort: SORTS[sort] });
  }

  if (!holds(ctx, 'scoring.read')) throw forbidden('You may not sort or filter by score.');
  const reach = await reachOver(ctx, jobId);
  const { overall, band } = scoreAsSeen(ctx, reach.scores);

  // Seeing the job on both tables, the planner expects few rows, and sorts the whole job where it
  // could walk the index of scores for one page. That is the better plan only if they really are few.
  const walksScores = isOfJob && areMany && reach.scores && sort === 'SCORE_DESC';

  return readPage(ctx, args, {
    select: sql`application.*`,
    from: sql`talent.application join intelligence.shared_standing standing
      on standing.application_id = application.id ${join}`,
    where: allOf(
      visibleWithin(ctx, reach),
      jobId != null && sql`standing.job_id = ${idOrNone(jobId)}`,
      walksScores ? rowByRow(isOfJob) : isOfJob,
      ...where,
      (scoreMin ?? scoreMax) != null &&
        sql`${overall} between ${Math.max(0, scoreMin ?? 0)} and ${scoreMax ?? 100}`,
      scoreBand && sql`${band} = any(${scoreBand})`,
    ),
    sort:
      sort === 'SCORE_DESC'
        ? { by: [overall, sql`standing.application_id`], descending: true }
        : { ...SORTS[sort], by: [...SORTS[sort].by, sql`application.id`] },
  });
}

const idOrNone = (id: string): string | null => (isUuid(id) ? id : null);

function isWholeJob({ q, filter }: QueryApplicationsArgs): boolean {
  const narrowing = Object.entries(filter ?? {}).filter(
    ([name, value]) => value != null && name !== 'jobId' && name !== 'isActive',
  );
  return narrowing.length === 0 && !q?.trim();
}

/** All but the job and the score. */
function conditionsOf(filter: ApplicationFilter): Condition[] {
  const { candidateId, stage, status, isActive, source, appliedFrom, appliedTo } = filter;

  return [
    candidateId != null && sql`application.candidate_id = ${idOrNone(candidateId)}`,
    stage && sql`application.stage_key = any(${stage})`,
    status && sql`application.status_key = any(${status})`,
    isActive != null && sql`application.is_active = ${isActive}`,
    source && sql`application.source_key = any(${source})`,
    appliedFrom && sql`application.applied_at >= ${appliedFrom}`,
    appliedTo && sql`application.applied_at <= ${appliedTo}`,
    filter.recruiterId &&
      sql`application.id in (
        select application_id from hiring.shared_application_recruiter where user_id = ${filter.recruiterId})`,
    filter.hiringManagerId &&
      jobHasAssignee(sql`application.job_id`, 'hiring_manager', filter.hiringManagerId),
    filter.isOverdue != null && sql`${IS_OVERDUE} = ${filter.isOverdue}`,
  ];
}

function matches(ctx: Context, typed: string): Sql {
  const [, number] = /^app[-\s]?(\d+)$/i.exec(typed.trim()) ?? [];
  return number
    ? sql`application.reference_code = ${`APP-${number}`}`
    : sql`application.candidate_id in (
        select id from talent.candidate where ${matchesSearch(ctx, typed)})`;
}

interface Reach {
  applications: boolean;
  scores: boolean;
}

const reachOfJob = rowLoader(
  (ctx, ids) =>
    ctx.db.query<Reach & { id: string }>(sql`
      select id, ${jobInScope(ctx, 'application.read', sql`asked.id`)} as applications,
        ${jobInScope(ctx, 'scoring.read', sql`asked.id`)} as scores
      from unnest(${ids.filter(isUuid)}::uuid[]) as asked (id)`),
  ({ id }) => id,
);

/** Whether the viewer may read all of a job's applications, and all of their scores. */
export async function reachOver(ctx: Context, jobId: string | null | undefined): Promise<Reach> {
  const reach = jobId ? await reachOfJob(ctx, jobId) : null;
  return reach ?? { applications: false, scores: false };
}

/** Asked again of each row, the scope makes the planner expect few, and sort the whole job. */
export function visibleWithin(ctx: Context, reach: Reach): Sql {
  return reach.applications ? sql`application.deleted_at is null` : applications.visible(ctx);
}

/** The bare columns where every row's score may be read, as only those can walk the index. */
function scoreAsSeen(ctx: Context, seesAll: boolean): { overall: Sql; band: Sql } {
  if (seesAll || reachesAsFar(ctx, 'scoring.read', 'application.read')) {
    return { overall: sql`standing.overall`, band: sql`standing.band` };
  }

  const isSeen = heldOn(ctx, 'scoring.read');
  return {
    overall: sql`case when ${isSeen} then standing.overall else -1 end`,
    band: sql`case when ${isSeen} then standing.band end`,
  };
}

export const applicationsOf = applications.listBy('candidateId', sql`applied_at desc, id`);
