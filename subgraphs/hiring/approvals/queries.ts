import { type Context, groupLoader, LIMITS, type Sql, sql } from '../../kit/index.ts';
import type { ApprovalKind } from '../generated.ts';
import {
  type ApprovalChainRow,
  type ApprovalChainStepRow,
  type ApprovalRow,
  approvals,
  approvalSteps,
} from './entities.ts';

export const stepsOf = approvalSteps.listBy('approvalId', sql`position`);

const NEWEST_FIRST = sql`created_at desc, id desc`;
const approvalsWithin = approvals.listBy('jobId', NEWEST_FIRST);
const approvalsOfSubject = approvals.listBy('subjectId', NEWEST_FIRST);

/** Of the job's own versions. */
export async function approvalsOfJob(ctx: Context, jobId: string): Promise<ApprovalRow[]> {
  return (await approvalsWithin(ctx, jobId)).filter(({ kind }) => kind === 'JOB');
}

/** The one that has not been withdrawn. */
export async function standingApprovalOf(
  ctx: Context,
  subjectId: string,
): Promise<ApprovalRow | undefined> {
  return (await approvalsOfSubject(ctx, subjectId)).find(({ state }) => state !== 'WITHDRAWN');
}

export function isCleared(approval: ApprovalRow | undefined): boolean {
  return approval?.state === 'APPROVED' || approval?.state === 'OVERRIDDEN';
}

export function myApprovals(ctx: Context): Promise<ApprovalRow[]> {
  return approvals.list(ctx, {
    where: [
      sql`id in (select approval_id from hiring.approval_step
        where state = 'PENDING' and approver_id = ${ctx.actor.userId})`,
    ],
    orderBy: sql`created_at limit ${LIMITS.pageSize}`,
  });
}

/** Each job's department and those above it, with their distance from it. */
export function departmentsAbove(jobIds: string[]): Sql {
  return sql`
    with recursive above as (
      select id as job_id, department_id, 0 as distance from hiring.job where id = any(${jobIds})
      union all
      select job_id, parent_id, distance + 1
      from above join identity.shared_department on id = department_id where parent_id is not null)`;
}

const chainsOver = groupLoader<ApprovalChainRow & { jobId: string }>(
  ({ db }, ids) =>
    db.query(sql`
      ${departmentsAbove(ids)}
      select job_id, chain.* from above
      join hiring.approval_chain chain
        on chain.department_id = above.department_id or (chain.department_id is null and distance = 0)
      order by chain.department_id is null, distance`),
  (chain) => chain.jobId,
);

/** One of each kind. */
export async function nearestChains(ctx: Context, jobId: string): Promise<ApprovalChainRow[]> {
  const chains = await chainsOver(ctx, jobId);
  return chains.filter((chain) => chain === chains.find(({ kind }) => kind === chain.kind));
}

/** The steps of the nearest chain. */
export async function chainFor(
  ctx: Context,
  kind: ApprovalKind,
  jobId: string,
): Promise<ApprovalChainStepRow[]> {
  return (await chainsOver(ctx, jobId)).find((chain) => chain.kind === kind)?.steps ?? [];
}
