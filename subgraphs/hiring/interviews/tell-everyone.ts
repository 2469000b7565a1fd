import { type Context, emit, notify, sql } from '../../kit/index.ts';
import { invitationsOutdated, sendInvitations } from '../calendars/send-invitations.ts';
import { renewLink } from './candidate/mail.ts';
import { Interview, type InterviewRow, panelOf } from './entities.ts';

export type Told = { interviewId: string; asyncJobId?: string };

interface Recipients {
  /** Some who are or were on the panel. By default, all who are. */
  userIds?: string[];
  andCandidate?: boolean;
}

/** Brings their calendars up to date. */
export async function updateInvitations(
  ctx: Context,
  interviewId: string,
  { userIds, andCandidate = false }: Recipients,
): Promise<Told> {
  const [interview] = await ctx.db.query<InterviewRow>(
    sql`update hiring.interview set sequence = sequence + 1 where id = ${interviewId} returning *`,
  );
  if (!interview) throw new Error('The interview is gone');

  const jobs = await emit(ctx, invitationsOutdated, {
    interviewId,
    applicationId: interview.applicationId,
    userIds: userIds ?? (await panelOf(ctx, interviewId)).map(({ userId }) => userId),
    tellsCandidate: andCandidate && (await renewLink(ctx, interview)),
  });
  return { interviewId, asyncJobId: jobs[sendInvitations.kind] };
}

export function notifyPanel(
  ctx: Context,
  interview: InterviewRow,
  userIds: string[],
): Promise<void> {
  const { id: subjectId, applicationId, status } = interview;

  return status === 'CANCELLED'
    ? notify(ctx, { kind: 'interview_cancelled', userIds, subjectId })
    : notify(ctx, { kind: 'interview_booked', userIds, subjectId, applicationId });
}

export function notifyOrganiser(
  ctx: Context,
  kind: 'interview_confirmed' | 'interview_needs_attention',
  { id, applicationId, createdById }: Pick<InterviewRow, 'id' | 'applicationId' | 'createdById'>,
): Promise<void> {
  return notify(ctx, { kind, userIds: [createdById], applicationId, subjectId: id });
}

/** After a change of time, or a cancellation. */
export async function tellEveryone(ctx: Context, interviewId: string): Promise<Told> {
  const userIds = (await panelOf(ctx, interviewId)).map(({ userId }) => userId);

  for (const interview of await ctx.db.find(Interview, { id: interviewId })) {
    await notifyPanel(ctx, interview, userIds);
  }
  return updateInvitations(ctx, interviewId, { andCandidate: true });
}
