import { assessmentEnded } from '../../kit/contracts/assessment-events.ts';
import { type Context, emit, notify, refuse, sql } from '../../kit/index.ts';
import { holdActiveApplication, isApplicationActive } from '../applications.ts';
import type { AssessmentStatus } from '../generated.ts';
import { Assessment, type AssessmentRow } from './entities.ts';

/** A result can come at any point, as a test may be taken on paper or at a provider. */
const NEXT_STATUSES: Record<AssessmentStatus, AssessmentStatus[]> = {
  ASSIGNED: ['INVITED', 'IN_PROGRESS', 'GRADED', 'EXPIRED', 'CANCELLED'],
  INVITED: ['IN_PROGRESS', 'GRADED', 'EXPIRED', 'CANCELLED'],
  IN_PROGRESS: ['SUBMITTED', 'GRADED', 'EXPIRED', 'CANCELLED'],
  SUBMITTED: ['GRADED', 'CANCELLED'],
  EXPIRED: ['ASSIGNED', 'INVITED', 'IN_PROGRESS', 'GRADED'],
  GRADED: ['GRADED'],
  CANCELLED: [],
};

export const WITH_CANDIDATE: AssessmentStatus[] = ['ASSIGNED', 'INVITED', 'IN_PROGRESS'];

export function refuseInStatus(status: AssessmentStatus): never {
  if (status === 'EXPIRED')
    refuse('assessment_expired', 'The deadline for this assessment has passed.');

  const words = WITH_CANDIDATE.includes(status)
    ? 'not been started'
    : `been ${status.toLowerCase()}`;
  refuse('assessment_state_conflict', `That cannot be done, as this assessment has ${words}.`);
}

export function refuseUnlessNext({ status }: AssessmentRow, next: AssessmentStatus): void {
  if (!NEXT_STATUSES[status].includes(next)) refuseInStatus(status);
}

export async function refuseIfApplicationEnded(ctx: Context, id: string): Promise<void> {
  if (!(await holdActiveApplication(ctx, id))) {
    refuse('application_not_active', 'This application has ended.');
  }
}

/** How it stands now, ahead of the background work that expires and cancels. */
export async function standingOf(
  ctx: Context,
  assessment: AssessmentRow,
): Promise<AssessmentStatus> {
  const { status, closesAt, applicationId } = assessment;
  if (!WITH_CANDIDATE.includes(status)) return status;

  if (!(await isApplicationActive(ctx, applicationId))) return 'CANCELLED';
  return closesAt <= new Date() ? 'EXPIRED' : status;
}

/** The one place where a locked assessment ends, so no event is forgotten. */
export async function endAssessment(
  ctx: Context,
  { id: assessmentId, applicationId }: AssessmentRow,
  change: Partial<AssessmentRow> & { status: 'GRADED' | 'EXPIRED' | 'CANCELLED' },
): Promise<void> {
  await ctx.db.update(Assessment, { id: assessmentId }, { ...change, remindAt: null });

  const { status } = change;
  await emit(ctx, assessmentEnded, {
    assessmentId,
    applicationId,
    status,
    userId: ctx.actor.userId,
  });
}

/** For work that is not done as someone who may see the assessment. */
export async function lockAssessment({ db }: Context, id: string): Promise<AssessmentRow> {
  const [assessment] = await db.query<AssessmentRow>(
    sql`select * from hiring.assessment where id = ${id} for no key update`,
  );
  if (!assessment) refuse('not_found', 'No such assessment was found.');
  return assessment;
}

export async function tellTeam(
  ctx: Context,
  { id: subjectId, applicationId, assignedById }: AssessmentRow,
  kind: 'assessment_submitted' | 'assessment_graded' | 'assessment_expired',
): Promise<void> {
  const [recruiter] = await ctx.db.query<{ userId: string | null }>(sql`
    select user_id from hiring.shared_application_recruiter where application_id = ${applicationId}`);

  const userIds = [...new Set([assignedById, recruiter?.userId ?? assignedById])];
  await notify(ctx, { kind, userIds, applicationId, subjectId });
}
