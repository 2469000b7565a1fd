// The life of an approval, whatever it is of. Callers hold the lock on what is being approved.
import { approvalStepClosed, approvalStepOpened } from '../../kit/contracts/approval-events.ts';
import {
  audit,
  type Context,
  emit,
  forbidden,
  notify,
  queueNotice,
  refuse,
  type Sql,
  sql,
  userIdOf,
} from '../../kit/index.ts';
import { approversOf, type Subject } from './approvers.ts';
import { Approval, type ApprovalRow, ApprovalStep, type ApprovalStepRow } from './entities.ts';
import { KINDS } from './kinds.ts';

export interface Decision {
  state: 'APPROVED' | 'REJECTED';
  comment: string | null | undefined;
}

export async function startApproval(
  ctx: Context,
  subject: Subject,
  standInId: string | null | undefined,
): Promise<{ approvalId: string; asyncJobId?: string }> {
  const approvers = await approversOf(ctx, subject, standInId);
  const requestedById = userIdOf(ctx);
  const { coAuthorIds: _, ...about } = subject;

  const approval = await ctx.db.insert(Approval, { ...about, requestedById, state: 'PENDING' });
  await ctx.db.insertMany(
    ApprovalStep,
    approvers.map((approverId, index) => ({
      approvalId: approval.id,
      position: index + 1,
      approverId,
      state: 'WAITING' as const,
    })),
  );

  return { approvalId: approval.id, ...(await openStep(ctx, approval, 1)) };
}

export function refuseOutOfTurn(ctx: Context, step: ApprovalStepRow): void {
  if (step.approverId !== userIdOf(ctx)) throw forbidden('This step is someone else’s to decide.');
  if (step.state === 'WAITING') refuse('approval_out_of_order', 'An earlier step is still open.');
  if (step.state !== 'PENDING') refuse('approval_step_closed', 'This step needs no decision now.');
}

/** Gives the state that the approval is in afterwards. */
export async function decideStep(
  ctx: Context,
  approval: ApprovalRow,
  step: ApprovalStepRow,
  { state, comment }: Decision,
): Promise<Decision['state'] | 'PENDING'> {
  const { id, kind, jobId, applicationId, subjectId, contentHash } = approval;

  await ctx.db.update(ApprovalStep, { id: step.id }, { state, comment, decidedAt: new Date() });
  await emit(ctx, approvalStepClosed, turnOf(approval, step));
  await audit(ctx, {
    action: state === 'APPROVED' ? 'approval.step_approved' : 'approval.step_rejected',
    type: 'Approval',
    row: approval,
    facts: { kind, subjectId, contentHash, stepId: step.id, position: step.position },
  });

  if (state === 'APPROVED' && (await openStep(ctx, approval, step.position + 1))) return 'PENDING';

  await end(ctx, approval, state);
  await notify(ctx, {
    kind: KINDS[kind].notices[state === 'APPROVED' ? 'approved' : 'rejected'],
    userIds: [...new Set([approval.authorId, approval.requestedById])],
    jobId,
    applicationId,
    subjectId: id,
  });
  return state;
}

export async function withdrawApprovals(ctx: Context, which: Sql): Promise<void> {
  const pending = await ctx.db.query<ApprovalRow>(sql`
    select * from hiring.approval where state = 'PENDING' and ${which}`);
  for (const approval of pending) await end(ctx, approval, 'WITHDRAWN');
}

export async function overrideApproval(
  ctx: Context,
  subject: Subject,
  overrideReason: string,
): Promise<string> {
  await withdrawApprovals(ctx, sql`subject_id = ${subject.subjectId}`);

  const terms = { ...subject, requestedById: userIdOf(ctx), overrideReason };
  const approval = await ctx.db.insert(Approval, { ...terms, state: 'OVERRIDDEN' });

  const { kind, subjectId, contentHash } = subject;
  await audit(ctx, {
    action: 'approval.approval_chain_overridden',
    type: 'Approval',
    row: approval,
    facts: { kind, subjectId, contentHash },
  });
  return approval.id;
}

/** Gives the job that tells the approver, or null if the chain has no such step. */
async function openStep(ctx: Context, approval: ApprovalRow, position: number) {
  const [step] = await ctx.db.query<ApprovalStepRow>(sql`
    update hiring.approval_step set state = 'PENDING'
    where approval_id = ${approval.id} and position = ${position} returning *`);
  if (!step) return null;

  const { id: subjectId, kind, jobId, applicationId } = approval;
  await emit(ctx, approvalStepOpened, turnOf(approval, step));
  const asyncJobId = await queueNotice(ctx, {
    kind: KINDS[kind].notices.turn,
    userIds: [step.approverId],
    jobId,
    applicationId,
    subjectId,
  });
  return { asyncJobId };
}

async function end(ctx: Context, approval: ApprovalRow, state: ApprovalRow['state']) {
  const [open] = await ctx.db.find(ApprovalStep, { approvalId: approval.id, state: 'PENDING' });
  if (open) await emit(ctx, approvalStepClosed, turnOf(approval, open));

  const undecided = { approvalId: approval.id, decidedAt: null };
  await ctx.db.update(ApprovalStep, undecided, { state: 'SKIPPED' });
  await ctx.db.update(Approval, { id: approval.id }, { state });
}

function turnOf({ kind, subjectId, jobId }: ApprovalRow, { id, approverId }: ApprovalStepRow) {
  return { stepId: id, approverId, kind, subjectId, jobId };
}
