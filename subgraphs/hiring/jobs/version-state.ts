import { type Context, refuse } from '../../kit/index.ts';
import { chainFor, isCleared, standingApprovalOf } from '../approvals/queries.ts';
import type { ApprovalState, JobVersionState } from '../generated.ts';
import { type JobRow, jobs, type JobVersionRow, jobVersions } from './entities.ts';

const BY_APPROVAL: Record<ApprovalState, JobVersionState> = {
  PENDING: 'PENDING_APPROVAL',
  APPROVED: 'APPROVED',
  OVERRIDDEN: 'APPROVED',
  REJECTED: 'REJECTED',
  WITHDRAWN: 'DRAFT',
};

/** Worked out, never stored: a version's row does not change. */
export async function stateOf(ctx: Context, version: JobVersionRow): Promise<JobVersionState> {
  const job = await jobs.load(ctx, version.jobId);
  return job ? stateIn(ctx, job, version) : 'DRAFT';
}

/** For a command, which has the job as it was when it got its lock. */
export async function stateIn(
  ctx: Context,
  job: JobRow,
  version: JobVersionRow,
): Promise<JobVersionState> {
  const [current, approval] = await Promise.all([
    jobVersions.load(ctx, job.currentVersionId),
    standingApprovalOf(ctx, version.id),
  ]);

  if (approval?.state === 'REJECTED') return 'REJECTED';
  if (current && current.versionNo > version.versionNo) return 'SUPERSEDED';
  if (job.openedAt && job.currentVersionId === version.id) return 'PUBLISHED';
  return approval ? BY_APPROVAL[approval.state] : 'DRAFT';
}

export async function hasChain(ctx: Context, jobId: string): Promise<boolean> {
  return (await chainFor(ctx, 'JOB', jobId)).length > 0;
}

export async function needsApproval(ctx: Context, version: JobVersionRow): Promise<boolean> {
  const [state, isAsked] = await Promise.all([stateOf(ctx, version), hasChain(ctx, version.jobId)]);
  return state === 'PENDING_APPROVAL' || (state === 'DRAFT' && isAsked);
}

/** The one gate before a version goes live, by publishing it or by opening its job. */
export async function refuseUnlessReady(ctx: Context, version: JobVersionRow): Promise<void> {
  const approval = await standingApprovalOf(ctx, version.id);
  const isAsked = approval || (await hasChain(ctx, version.jobId));

  if (approval?.state === 'REJECTED') {
    refuse('version_rejected', 'This version was rejected. Write a new one.');
  }
  if (isAsked && !isCleared(approval)) {
    refuse('approval_required', 'This version must be approved first.');
  }
  if (version.effectiveFrom && version.effectiveFrom > new Date()) {
    refuse('version_not_effective_yet', 'The day from which this version holds has not come.');
  }
}
