import {
  applicationInScope,
  candidateInScope,
  type Context,
  holdsEverywhere,
  jobInScope,
  type Permission,
  poolIdsOf,
  poolInScope,
  sharedApplications,
  sharedCandidates,
  sharedJobs,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type { AccessSubjectType } from '../generated.ts';

type Reach = (holder: Context, permission: Permission) => Sql;

/** Something that the asker can see, with the very scope function that its lists use. */
export interface Subject {
  readBy: Permission | null;
  reach: Reach;
  /** The part of `reach` that runs through rows which the asker can see too. */
  openReach: Reach;
}

export async function subjectOf(
  asker: Context,
  type: AccessSubjectType,
  id: string,
): Promise<Subject | null> {
  const key = sql`${id}::uuid`;
  const plain = (readBy: Permission | null, reach: Reach) => ({ readBy, reach, openReach: reach });

  if (type === 'WORKSPACE') return plain(null, everywhere);
  if (type === 'JOB') {
    const job = await sharedJobs.load(asker, id);
    return job && plain('job.read', (holder, name) => jobInScope(holder, name, key));
  }
  if (type === 'APPLICATION') {
    const application = await sharedApplications.load(asker, id);
    const place = { id: key, jobId: sql`${application?.jobId}::uuid` };
    const reach: Reach = (holder, name) => applicationInScope(holder, name, place);
    return application && plain('application.read', reach);
  }
  if (!(await sharedCandidates.load(asker, id))) return null;

  // A role that reaches a candidate says where they applied, or which pool they are in.
  const applied = { id: sql`seen.id`, jobId: sql`seen.job_id` };
  return {
    readBy: 'candidate.read',
    reach: (holder, name) => candidateInScope(holder, name, key),
    openReach: (holder, name) => sql`${everywhere(holder, name)} or exists (
      select from talent.shared_application seen
      where seen.candidate_id = ${key} and ${applicationInScope(holder, name, applied)}
        and ${applicationInScope(asker, 'application.read', applied)})
      or exists (
        select from talent.pool_scope kept
        where kept.candidate_id = ${key} and kept.pool_id = any(${poolIdsOf(holder, name)}::uuid[])
          and ${poolInScope(asker, 'pool.read', sql`kept.pool_id`)}
          and ${candidateInScope(asker, 'pool.read', key)})`,
  };
}

function everywhere(holder: Context, permission: Permission): Sql {
  return holdsEverywhere(holder, permission) ? sql`true` : sql`false`;
}
