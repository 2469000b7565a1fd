import { z } from 'zod';
import {
  command,
  commandByLink,
  type Context,
  redeemCandidateToken,
  refuse,
  revokeCandidateToken,
  sql,
  timeZones,
  validate,
} from '../../../kit/index.ts';
import type {
  InterviewInviteCandidateInput,
  PublicInterviewConfirmInput,
  PublicInterviewPickInput,
} from '../../generated.ts';
import { bookSlot, lockDiaries } from '../book-slot.ts';
import { Interview, type InterviewRow, interviews, panelOf } from '../entities.ts';
import { badPickUntil } from '../fields.ts';
import { hasStarted, isLive, refuseIfApplicationEnded, refuseUnlessLive } from '../lifecycle.ts';
import { notifyOrganiser, tellEveryone, updateInvitations } from '../tell-everyone.ts';
import { INTERVIEW_LINK } from './mail.ts';
import { openSlotsOf } from './public-interview.ts';

export const inviteCandidate = command(async (ctx, input: InterviewInviteCandidateInput) => {
  const { interviewId, pickUntil = null } = input;
  const interview = await interviews.lock(ctx, interviewId, 'interviewId');
  refuseUnlessLive(interview);
  if (hasStarted(interview)) refuse('interview_started', 'This interview has begun.');
  await refuseIfApplicationEnded(ctx, interview.applicationId);

  const message = 'This interview has no time yet, so the candidate must be able to pick one.';
  const isNeeded = !pickUntil && !interview.startsAt;
  validate(
    z.unknown(),
    input,
    badPickUntil(pickUntil),
    isNeeded && { path: 'pickUntil', code: 'required', message },
  );

  const invited = { pickUntil, candidateInvitedAt: new Date() };
  await ctx.db.update(Interview, { id: interviewId }, invited);
  await revokeCandidateToken(ctx, INTERVIEW_LINK, interviewId);

  return updateInvitations(ctx, interviewId, { userIds: [], andCandidate: true });
});

export const confirmTime = commandByLink(async (ctx, input: PublicInterviewConfirmInput) => {
  const interview = await lockByToken(ctx, input);
  if (interview.startsAt?.getTime() !== input.startsAt.getTime()) {
    refuse('stale_resource', 'The time has changed since you opened this page. Please look again.');
  }

  if (interview.status === 'SCHEDULED') {
    await ctx.db.update(Interview, { id: interview.id }, { status: 'CONFIRMED' });
    await notifyOrganiser(ctx, 'interview_confirmed', interview);
  }
  return {};
});

export const pickTime = commandByLink(async (ctx, input: PublicInterviewPickInput) => {
  const { startsAt } = input;
  const interview = await lockByToken(ctx, input);
  const { id, applicationId, durationMinutes, timeZone } = interview;

  // Locked before looking, so that a stranger never meets the refusal that names a panellist.
  await lockDiaries(ctx, [...(await panelOf(ctx, id)).map(({ userId }) => userId), applicationId]);
  if (!(await openSlotsOf(ctx, interview)).some((slot) => slot.getTime() === startsAt.getTime())) {
    refuse('slot_unavailable', 'That time is no longer free. Please pick another.', 'startsAt');
  }

  await bookSlot(ctx, interview, { startsAt, durationMinutes, timeZone, bookedById: null });
  await notifyOrganiser(ctx, 'interview_confirmed', interview);
  await tellEveryone(ctx, id);
  return {};
});

async function lockByToken(ctx: Context, input: PublicInterviewPickInput): Promise<InterviewRow> {
  const link = await redeemCandidateToken(ctx, INTERVIEW_LINK, input.token);
  const [interview] = await ctx.db.query<InterviewRow>(
    sql`select * from hiring.interview where id = ${link?.subjectId} for no key update`,
  );

  if (!interview) refuse('link_expired', 'This link no longer works.', 'token');
  if (!isLive(interview) || hasStarted(interview)) {
    refuse('interview_closed', 'This interview can no longer be changed.');
  }

  // Browsers report older names too, such as Asia/Calcutta. An unknown one costs nobody their booking.
  const zones = [...(await timeZones(ctx)), ...Intl.supportedValuesOf('timeZone')];
  if (input.timeZone && zones.includes(input.timeZone)) {
    await ctx.db.update(Interview, { id: interview.id }, { candidateTimeZone: input.timeZone });
  }
  return interview;
}
