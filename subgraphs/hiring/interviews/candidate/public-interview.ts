import { admitToken, type Context, LIMITS, redeemCandidateToken } from '../../../kit/index.ts';
import { isApplicationActive } from '../../applications.ts';
import { freeSlots } from '../../calendars/availability.ts';
import type { PublicInterview } from '../../generated.ts';
import { descriptionOf } from '../describe.ts';
import { Interview, type InterviewRow, panelOf } from '../entities.ts';
import { hasStarted, isLive } from '../lifecycle.ts';
import { slotsOf } from '../queries.ts';
import { INTERVIEW_LINK } from './mail.ts';

/** A candidate neither takes nor gives up a time that is nearer than this. */
const NOTICE = 12 * 3_600_000;

export type PublicInterviewRow = Omit<PublicInterview, 'openSlots'> & { interview: InterviewRow };

export async function publicInterview(
  ctx: Context,
  token: string,
): Promise<PublicInterviewRow | null> {
  await admitToken(ctx, token);

  const link = await redeemCandidateToken(ctx, INTERVIEW_LINK, token);
  const [interview] = link ? await ctx.db.find(Interview, { id: link.subjectId }) : [];
  const about = interview && (await descriptionOf(ctx, interview.id));
  if (!interview || !about) return null;

  const { mode, status, startsAt, durationMinutes } = interview;
  const isOn = isLive(interview);
  return {
    interview,
    mode,
    startsAt,
    durationMinutes,
    // What the team noted afterwards is not for the candidate.
    status: status === 'NO_SHOW' ? 'COMPLETED' : status,
    jobTitle: about.jobTitle,
    title: about.title,
    address: isOn ? about.address : null,
    meetingUrl: isOn && startsAt && mode === 'VIDEO' ? interview.meetingUrl : null,
    note: isOn ? interview.candidateVisibleNote : null,
    canConfirm: status === 'SCHEDULED' && !hasStarted(interview),
  };
}

export async function openSlotsOf(ctx: Context, interview: InterviewRow): Promise<Date[]> {
  const { id, applicationId, pickUntil, startsAt, durationMinutes } = interview;
  const from = new Date(Date.now() + NOTICE);
  if (!pickUntil || pickUntil <= from || !isLive(interview) || (startsAt && startsAt < from))
    return [];

  const moves = (await slotsOf(ctx, id)).filter((slot) => !slot.bookedById && slot.slotNo > 1);
  if (moves.length >= LIMITS.candidateMoves || !(await isApplicationActive(ctx, applicationId))) {
    return [];
  }

  const panel = await panelOf(ctx, id);
  const slots = await freeSlots(ctx, {
    userIds: panel.filter((seat) => seat.isRequired).map((seat) => seat.userId),
    optionalUserIds: panel.filter((seat) => !seat.isRequired).map((seat) => seat.userId),
    applicationId,
    exceptInterviewId: id,
    durationMinutes,
    from,
    to: pickUntil,
  });
  return slots.filter((slot) => slot.getTime() !== startsAt?.getTime());
}
