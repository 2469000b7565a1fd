import { scopeIdsOf } from '../../kit/access/grants.ts';
import {
  allOf,
  anyOf,
  type Context,
  holdsEverywhere,
  jobInScope,
  type Permission,
  type Sql,
  sql,
  withinScopes,
} from '../../kit/index.ts';
import type { MetricFilter } from '../generated.ts';

/** Which rows of counts a question covers, and may. */
export interface Selection {
  /** For the counts of one job. */
  ofJob: Sql;
  /** For the counts of a department and location: all of its jobs are covered. */
  ofPlace: Sql;
  /** The jobs that are covered on their own, such as by an assignment. */
  singleJobIds: Sql;
}

export interface Reach {
  permissions: Permission[];
  isByJob: boolean;
  /** Whether figures are told apart by recruiter. One sees one's own, and a team's with permission. */
  isByRecruiter: boolean;
}

const departmentsIn = (scopeIds: Sql): Sql => sql`department_id = any(array(
  select scope.department_id from identity.department_scope scope where scope_id = any(${scopeIds})))`;

const placeInScope = (ctx: Context, permission: Permission): Sql =>
  withinScopes(ctx, permission, (scopeIds) =>
    anyOf(departmentsIn(scopeIds), sql`location_id = any(${scopeIds})`),
  );

function filtered(filter: MetricFilter): Sql {
  const { businessUnitId, departmentId, locationId, recruiterId, sourceKey } = filter;
  const { jobId, configVersionId } = filter;

  return allOf(
    businessUnitId && departmentsIn(sql`${[businessUnitId]}::uuid[]`),
    departmentId && departmentsIn(sql`${[departmentId]}::uuid[]`),
    locationId && sql`location_id = ${locationId}`,
    recruiterId && sql`recruiter_id = ${recruiterId}`,
    sourceKey && sql`source_key = ${sourceKey}`,
    jobId && sql`job_id = ${jobId}`,
    configVersionId && sql`config_version_id = ${configVersionId}`,
  );
}

export function selectionOf(ctx: Context, reach: Reach, filter: MetricFilter): Selection {
  const covers = (inScope: (permission: Permission) => Sql): Sql =>
    allOf(
      filtered(filter),
      // Given two lists for one column, an index is searched for every pair of their items.
      ...reach.permissions.map((permission, index) =>
        index === 0 ? inScope(permission) : sql`(${inScope(permission)}) is true`,
      ),
      reach.isByRecruiter &&
        anyOf(inScope('analytics.read_team'), sql`recruiter_id = ${ctx.actor.userId}`),
    );

  const named = [...reach.permissions, 'analytics.read_team' as const].flatMap((permission) =>
    scopeIdsOf(ctx, permission),
  );
  return {
    ofJob: covers((permission) => jobInScope(ctx, permission, sql`job_id`)),
    ofPlace: covers((permission) => placeInScope(ctx, permission)),
    singleJobIds: sql`${[...new Set(named)]}::uuid[]`,
  };
}

/** In words, so that nobody takes their own figures for the company's. */
export async function describeScope(ctx: Context, reach: Reach): Promise<string> {
  const limited = reach.permissions.filter((permission) => !holdsEverywhere(ctx, permission));
  const places = await Promise.all(limited.map((permission) => nameScopes(ctx, permission)));
  const where = [...new Set(places)].join(', within ') || 'The whole workspace';

  if (!reach.isByRecruiter || holdsEverywhere(ctx, 'analytics.read_team')) return where;
  if (scopeIdsOf(ctx, 'analytics.read_team').length === 0) return `${where}: your own work`;

  const team = await nameScopes(ctx, 'analytics.read_team');
  return team === where ? where : `${where}: your own work, and everyone’s in ${team}`;
}

const FILTER_WORDS: Partial<Record<string, string>> = {
  businessUnitId: 'business unit',
  departmentId: 'department',
  locationId: 'location',
  jobId: 'job',
  recruiterId: 'recruiter',
  sourceKey: 'source',
  configVersionId: 'scoring version',
};

/** It names nothing, since a filter may hold the id of something that the asker cannot see. */
export function describeFilter(filter: MetricFilter): string {
  const words = Object.entries(filter).flatMap(([name, id]) =>
    id ? `one ${FILTER_WORDS[name]}` : [],
  );
  return words.length > 0 ? `, narrowed to ${new Intl.ListFormat('en-GB').format(words)}` : '';
}

async function nameScopes(ctx: Context, permission: Permission): Promise<string> {
  const ids = scopeIdsOf(ctx, permission);
  const [{ labels = [], jobs = 0 } = {}] = await ctx.db.query<{
    labels?: string[];
    jobs?: number;
  }>(sql`
    select array(
        select label from identity.shared_business_unit where id = any(${ids})
        union select label from identity.shared_department where id = any(${ids})
        union select label from identity.shared_location where id = any(${ids}) order by 1) as labels,
      (select count(*) from hiring.shared_job
        where id = any(${ids}) and ${placeInScope(ctx, permission)} is not true) as jobs`);

  const own = jobs === 1 ? ['1 job of yours'] : jobs > 1 ? [`${jobs} jobs of yours`] : [];
  return new Intl.ListFormat('en-GB').format([...labels, ...own]) || 'No jobs';
}
