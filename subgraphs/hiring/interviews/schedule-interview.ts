import { z } from 'zod';
import {
  command,
  type Context,
  LIMITS,
  sharedApplications,
  sql,
  unknownReference,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { InterviewScheduleInput } from '../generated.ts';
import { unknownPlace } from '../jobs/places.ts';
import { chooseTemplateVersion } from '../scorecards/templates.ts';
import { bookSlot } from './book-slot.ts';
import { Interview } from './entities.ts';
import { badPickUntil, details, duration, readStart } from './fields.ts';
import { refuseIfApplicationEnded } from './lifecycle.ts';
import { problemsWithPanel, seatPanellists } from './panel.ts';
import { tellEveryone } from './tell-everyone.ts';

const fields = details.extend({ durationMinutes: duration });

export const scheduleInterview = command(async (ctx, input: InterviewScheduleInput) => {
  const { applicationId, interviewTypeKey, participants, timeZone, locationId, pickUntil } = input;
  const { jobId } = await sharedApplications.require(ctx, applicationId, 'applicationId');
  await refuseIfApplicationEnded(ctx, applicationId);
  validate(z.object({ participants: z.array(z.unknown()).max(LIMITS.panelSize) }), input);

  const { startsAt, problem } = await readStart(ctx, input, { isOptional: !!pickUntil });
  const template = await chooseTemplateVersion(ctx, input);
  const { round, ...checked } = validate(
    fields,
    input,
    problem,
    template.problem,
    badPickUntil(pickUntil),
    await unknownReference(ctx, 'interview_type', interviewTypeKey, 'interviewTypeKey'),
    await unknownPlace(ctx, 'location', locationId, 'locationId'),
    ...(await problemsWithPanel(ctx, participants)),
  );

  const interview = await ctx.db.insert(Interview, {
    ...checked,
    applicationId,
    jobId,
    interviewTypeKey,
    timeZone,
    locationId,
    pickUntil,
    mode: input.mode,
    status: 'AWAITING_TIME',
    round: round ?? (await nextRound(ctx, applicationId)),
    scorecardTemplateVersionId: template.id,
    sendsInvitations: input.sendInvites ?? true,
    candidateInvitedAt: input.inviteCandidate || pickUntil ? new Date() : null,
    createdById: userIdOf(ctx),
  });
  await seatPanellists(ctx, interview, participants);

  if (startsAt) {
    const { durationMinutes, createdById: bookedById } = interview;
    await bookSlot(ctx, interview, { startsAt, durationMinutes, timeZone, bookedById });
  }
  return tellEveryone(ctx, interview.id);
});

async function nextRound({ db }: Context, applicationId: string): Promise<number> {
  const [last] = await db.query<{ round: number | null }>(sql`
    select max(round) as round from hiring.interview
    where application_id = ${applicationId} and status not in ('CANCELLED', 'NO_SHOW')`);
  return (last?.round ?? 0) + 1;
}
