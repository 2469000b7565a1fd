import { z } from 'zod';
import { command, LIMITS, refuse, revokeCandidateToken, validate } from '../../kit/index.ts';
import type { AssessmentExtendInput, AssessmentResendInviteInput } from '../generated.ts';
import { ASSESSMENT_LINK, mailAbout } from './candidate/mail.ts';
import { deadline, timesFor } from './deadline.ts';
import { Assessment, assessments } from './entities.ts';
import {
  refuseIfApplicationEnded,
  refuseInStatus,
  standingOf,
  WITH_CANDIDATE,
} from './lifecycle.ts';
import { pinnedVersion } from './templates/entities.ts';

export const extendAssessment = command(async (ctx, input: AssessmentExtendInput) => {
  const assessment = await assessments.lock(
    ctx,
    input.assessmentId,
    'assessmentId',
    input.expectedVersion,
  );
  const { id, status, extensionCount, inviteSentAt, startedAt } = assessment;

  if (![...WITH_CANDIDATE, 'EXPIRED'].includes(status)) refuseInStatus(status);
  await refuseIfApplicationEnded(ctx, assessment.applicationId);
  if (extensionCount >= LIMITS.assessmentExtensions) {
    refuse('max_extension_count', 'This deadline has been extended twice, which is the most.');
  }

  const later = deadline.refine(
    (dueAt) => dueAt > assessment.dueAt,
    'Choose a time after the present deadline.',
  );
  const { dueAt } = validate(z.object({ dueAt: later }), input);

  const times = timesFor(dueAt, (await pinnedVersion(ctx, assessment)).graceMinutes);
  await ctx.db.update(
    Assessment,
    { id },
    {
      ...times,
      extensionCount: extensionCount + 1,
      status: startedAt ? 'IN_PROGRESS' : inviteSentAt ? 'INVITED' : 'ASSIGNED',
    },
  );

  const asyncJobId =
    inviteSentAt && (await mailAbout(ctx, { ...assessment, ...times }, 'extension'));
  return { assessmentId: id, asyncJobId };
});

export const resendInvite = command(async (ctx, input: AssessmentResendInviteInput) => {
  const assessment = await assessments.lock(ctx, input.assessmentId, 'assessmentId');
  const standing = await standingOf(ctx, assessment);
  if (!WITH_CANDIDATE.includes(standing)) refuseInStatus(standing);

  await revokeCandidateToken(ctx, ASSESSMENT_LINK, assessment.id);
  return { assessmentId: assessment.id, asyncJobId: await mailAbout(ctx, assessment, 'invite') };
});
