import { z } from 'zod';
import { interviewCancelled } from '../../kit/contracts/interview-events.ts';
import { command, emit, line, optionalText, refuse, userIdOf, validate } from '../../kit/index.ts';
import type {
  InterviewCancelInput,
  InterviewRescheduleInput,
  InterviewSetStatusInput,
  InterviewUpdateInput,
} from '../generated.ts';
import { unknownPlace } from '../jobs/places.ts';
import { raiseDueScorecards } from '../scorecards/remind.ts';
import { bookSlot } from './book-slot.ts';
import { Interview, interviews } from './entities.ts';
import { details, duration, readStart } from './fields.ts';
import {
  hasStarted,
  nextStatusesOf,
  refuseIfApplicationEnded,
  refuseUnlessLive,
} from './lifecycle.ts';
import { tellEveryone, updateInvitations } from './tell-everyone.ts';

const SHOWN_TO_CANDIDATE = ['mode', 'locationId', 'meetingUrl', 'candidateVisibleNote'] as const;

export const updateInterview = command(async (ctx, input: InterviewUpdateInput) => {
  const { interviewId, mode, locationId } = input;
  const before = await interviews.lock(ctx, interviewId, 'interviewId', input.expectedVersion);
  refuseUnlessLive(before);

  const { round, ...checked } = validate(
    details,
    input,
    locationId !== before.locationId &&
      (await unknownPlace(ctx, 'location', locationId, 'locationId')),
  );
  const changes = { ...checked, locationId, round: round ?? undefined, mode: mode ?? undefined };
  const [after = before] = await ctx.db.update(Interview, { id: interviewId }, changes);
  if (after.version === before.version) return { interviewId };

  const andCandidate = SHOWN_TO_CANDIDATE.some((key) => after[key] !== before[key]);
  return updateInvitations(ctx, interviewId, { andCandidate });
});

export const rescheduleInterview = command(async (ctx, input: InterviewRescheduleInput) => {
  const { interviewId, timeZone } = input;
  const interview = await interviews.lock(ctx, interviewId, 'interviewId', input.expectedVersion);
  refuseUnlessLive(interview);
  await refuseIfApplicationEnded(ctx, interview.applicationId);

  const { startsAt, problem } = await readStart(ctx, input);
  const slot = validate(
    z.object({ durationMinutes: duration, reason: optionalText(500) }),
    { ...input, durationMinutes: input.durationMinutes ?? interview.durationMinutes },
    problem,
  );

  if (startsAt) {
    await bookSlot(ctx, interview, { ...slot, startsAt, timeZone, bookedById: userIdOf(ctx) });
  }
  return tellEveryone(ctx, interviewId);
});

export const cancelInterview = command(async (ctx, input: InterviewCancelInput) => {
  const interview = await interviews.lock(ctx, input.interviewId, 'interviewId');
  const { id: interviewId, applicationId } = interview;
  refuseUnlessLive(interview);
  const { reason } = validate(z.object({ reason: line(500) }), input);

  await ctx.db.update(
    Interview,
    { id: interviewId },
    { status: 'CANCELLED', cancelledAt: new Date(), cancelledReason: reason },
  );

  await emit(ctx, interviewCancelled, { interviewId, applicationId });
  return tellEveryone(ctx, interviewId);
});

export const setStatus = command(async (ctx, { interviewId, status }: InterviewSetStatusInput) => {
  const interview = await interviews.lock(ctx, interviewId, 'interviewId');
  refuseUnlessLive(interview);

  if (!nextStatusesOf(interview).includes(status)) {
    const isEarly = !hasStarted(interview) && ['COMPLETED', 'NO_SHOW'].includes(status);
    const message = isEarly ? 'This interview has not begun.' : 'It cannot be given that status.';
    refuse('status_transition_not_allowed', message, 'status');
  }
  await ctx.db.update(Interview, { id: interviewId }, { status });

  if (status === 'COMPLETED') await raiseDueScorecards(ctx, interviewId);
  if (status === 'NO_SHOW') {
    await emit(ctx, interviewCancelled, { interviewId, applicationId: interview.applicationId });
  }
  return { interviewId };
});
