import { z } from 'zod';
import {
  command,
  type Context,
  forbidden,
  LIMITS,
  refuse,
  userIdOf,
  type UserError,
  validate,
} from '../../kit/index.ts';
import { refuseSelfWidening, unfitAssignee } from '../assignments/eligibility.ts';
import type {
  InterviewAddParticipantInput,
  InterviewRemoveParticipantInput,
  InterviewRespondInput,
  ParticipantInput,
} from '../generated.ts';
import { refuseClash } from './book-slot.ts';
import { InterviewParticipant, type InterviewRow, interviews, panelOf } from './entities.ts';
import { isLive, refuseIfApplicationEnded, refuseUnlessLive } from './lifecycle.ts';
import { notifyOrganiser, notifyPanel, updateInvitations } from './tell-everyone.ts';

const NEEDS_AN_INTERVIEWER = {
  code: 'required_interviewer_missing',
  message: 'A panel needs at least one required interviewer.',
};

export const ALREADY_SEATED = {
  path: 'userId',
  code: 'already_on_panel',
  message: 'This person is on the panel already.',
};

const carriesIt = ({ role, isRequired = true }: ParticipantInput): boolean =>
  isRequired && role !== 'OBSERVER';

/** For `validate`. */
export async function problemsWithPanel(
  ctx: Context,
  panel: ParticipantInput[],
): Promise<(UserError | null)[]> {
  const problems: (UserError | null)[] = [];

  for (const [index, { userId }] of panel.entries()) {
    const path = `participants[${index}].userId`;
    const isRepeated = panel.findIndex((other) => other.userId === userId) < index;

    problems.push(
      isRepeated
        ? { ...ALREADY_SEATED, path }
        : await unfitAssignee(ctx, { userId, roleKey: 'interviewer' }, path),
    );
  }
  return panel.some(carriesIt)
    ? problems
    : [...problems, { path: 'participants', ...NEEDS_AN_INTERVIEWER }];
}

export async function seatPanellists(
  ctx: Context,
  { id: interviewId, applicationId, jobId }: InterviewRow,
  panel: ParticipantInput[],
): Promise<void> {
  for (const { userId, role = 'INTERVIEWER', isRequired = true } of panel) {
    await refuseSelfWidening(ctx, { userId, roleKey: 'interviewer', jobId, applicationId });

    const seat = { interviewId, applicationId, userId, role, isRequired };
    await ctx.db.insert(InterviewParticipant, { ...seat, response: 'PENDING' });
  }
}

export const addParticipant = command(async (ctx, input: InterviewAddParticipantInput) => {
  const { userId } = input;
  const interview = await interviews.lock(ctx, input.interviewId, 'interviewId');
  refuseUnlessLive(interview);
  await refuseIfApplicationEnded(ctx, interview.applicationId);

  if ((await panelOf(ctx, interview.id)).length >= LIMITS.panelSize) {
    refuse('out_of_range', `A panel has at most ${LIMITS.panelSize} people.`, 'userId');
  }
  validate(
    z.unknown(),
    input,
    await unfitAssignee(ctx, { userId, roleKey: 'interviewer' }, 'userId'),
  );

  await refuseClash(ctx, interview, [userId]);
  await seatPanellists(ctx, interview, [input]);

  await notifyPanel(ctx, interview, [userId]);
  return updateInvitations(ctx, interview.id, { userIds: [userId] });
});

/** It works on an interview that is over too, since that is how its access is ended. */
export const removeParticipant = command(async (ctx, input: InterviewRemoveParticipantInput) => {
  const interview = await interviews.lock(ctx, input.interviewId, 'interviewId');
  const panel = await panelOf(ctx, interview.id);

  const seat = panel.find(({ userId }) => userId === input.userId);
  if (!seat) refuse('not_found', 'This person is not on the panel.', 'userId');
  if (isLive(interview) && !panel.some((other) => other !== seat && carriesIt(other))) {
    refuse(NEEDS_AN_INTERVIEWER.code, `${NEEDS_AN_INTERVIEWER.message} Add another first.`);
  }

  await ctx.db.update(InterviewParticipant, { id: seat.id }, { removedAt: new Date() });
  return updateInvitations(ctx, interview.id, { userIds: [seat.userId] });
});

export const respond = command(async (ctx, { interviewId, response }: InterviewRespondInput) => {
  const interview = await interviews.lock(ctx, interviewId, 'interviewId');
  const seat = (await panelOf(ctx, interviewId)).find(({ userId }) => userId === userIdOf(ctx));
  if (!seat) throw forbidden('Only someone on the panel can answer, and only for themselves.');
  refuseUnlessLive(interview);

  if (response !== 'DECLINED') await refuseClash(ctx, interview, [seat.userId]);
  await ctx.db.update(InterviewParticipant, { id: seat.id }, { response });

  if (response === 'DECLINED' && seat.response !== response && seat.isRequired) {
    await notifyOrganiser(ctx, 'interview_needs_attention', interview);
  }
  return { interviewId };
});
