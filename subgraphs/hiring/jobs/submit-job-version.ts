import { z } from 'zod';
import { because, command, type Context, refuse, sql, validate } from '../../kit/index.ts';
import type { Subject } from '../approvals/approvers.ts';
import { standingApprovalOf } from '../approvals/queries.ts';
import { overrideApproval, startApproval, withdrawApprovals } from '../approvals/run-chain.ts';
import type {
  JobVersionOverrideApprovalInput,
  JobVersionState,
  JobVersionSubmitInput,
  JobVersionWithdrawInput,
} from '../generated.ts';
import { jobs, jobVersions } from './entities.ts';
import { refuseIfClosed } from './lifecycle.ts';
import { hasChain, stateIn } from './version-state.ts';

export const submitJobVersion = command(async (ctx, input: JobVersionSubmitInput) => {
  const subject = await subjectIn(ctx, input.jobVersionId, ['DRAFT']);
  if (!(await hasChain(ctx, subject.jobId))) {
    refuse('approval_not_needed', 'This job needs no approval.');
  }

  await withdrawApprovals(ctx, sql`kind = 'JOB' and job_id = ${subject.jobId}`);
  return startApproval(ctx, subject, input.standInId);
});

export const withdrawJobVersion = command(async (ctx, input: JobVersionWithdrawInput) => {
  const { subjectId } = await subjectIn(ctx, input.jobVersionId, ['PENDING_APPROVAL']);
  const approval = await standingApprovalOf(ctx, subjectId);

  await withdrawApprovals(ctx, sql`subject_id = ${subjectId}`);
  return { approvalId: approval?.id };
});

export const overrideJobApproval = command(async (ctx, input: JobVersionOverrideApprovalInput) => {
  const subject = await subjectIn(ctx, input.jobVersionId, ['DRAFT', 'PENDING_APPROVAL']);
  const { reason } = validate(z.object({ reason: z.string().trim().min(10).max(2000) }), input);

  await because(ctx, reason);
  return { approvalId: await overrideApproval(ctx, subject, reason) };
});

/** Locks the version's job, and refuses unless the version is in one of these states. */
async function subjectIn(ctx: Context, id: string, states: JobVersionState[]): Promise<Subject> {
  const version = await jobVersions.require(ctx, id, 'jobVersionId');
  const job = await jobs.lock(ctx, version.jobId, 'jobVersionId');
  refuseIfClosed(job);

  const state = await stateIn(ctx, job, version);
  if (!states.includes(state)) {
    const now = state === 'DRAFT' ? 'a draft' : state.toLowerCase().replace('_', ' ');
    refuse('version_state_conflict', `That cannot be done, as this version is ${now}.`);
  }

  const { contentHash, createdById: authorId } = version;
  return { kind: 'JOB', subjectId: version.id, jobId: job.id, contentHash, authorId };
}
