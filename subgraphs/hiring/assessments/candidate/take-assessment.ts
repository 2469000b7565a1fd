import { z } from 'zod';
import {
  commandByLink,
  consumeCandidateToken,
  type Context,
  emit,
  LIMITS,
  redeemCandidateToken,
  refuse,
  validate,
} from '../../../kit/index.ts';
import type {
  AssessmentAnswerInput,
  PublicAssessmentSaveInput,
  PublicAssessmentStartInput,
  PublicAssessmentSubmitInput,
} from '../../generated.ts';
import { Assessment, type AssessmentRow } from '../entities.ts';
import { lockAssessment, refuseInStatus, standingOf, WITH_CANDIDATE } from '../lifecycle.ts';
import { gradeSubmission, handedIn } from '../results/grade-submission.ts';
import { pinnedVersion } from '../templates/entities.ts';
import { ASSESSMENT_LINK } from './mail.ts';

/** Locks the assessment that a link opens, if the candidate can still work on it. */
export async function openByLink(ctx: Context, token: string): Promise<AssessmentRow> {
  const link = await redeemCandidateToken(ctx, ASSESSMENT_LINK, token);
  if (!link) refuse('link_expired', 'This link no longer works.', 'token');

  const assessment = await lockAssessment(ctx, link.subjectId);
  const isHandedIn = assessment.submittedAt || assessment.status === 'GRADED';
  const standing = isHandedIn ? 'SUBMITTED' : await standingOf(ctx, assessment);
  if (!WITH_CANDIDATE.includes(standing)) refuseInStatus(standing);
  return assessment;
}

type Receipt = { asyncJobId?: string };

/** A command on the assessment that a link opens. */
export function byLink<Input extends { token: string }>(
  action: (ctx: Context, assessment: AssessmentRow, input: Input) => Promise<Receipt | void>,
): ReturnType<typeof commandByLink<Input>> {
  return commandByLink(
    async (ctx, input: Input) =>
      (await action(ctx, await openByLink(ctx, input.token), input)) ?? {},
  );
}

export const startAssessment = byLink<PublicAssessmentStartInput>(
  async (ctx, { id, startedAt }) => {
    await ctx.db.update(
      Assessment,
      { id },
      { status: 'IN_PROGRESS', startedAt: startedAt ?? new Date() },
    );
  },
);

export const saveAnswers = byLink<PublicAssessmentSaveInput>(async (ctx, assessment, input) => {
  const answers = await withAnswers(ctx, assessment, input.answers);
  await ctx.db.update(Assessment, { id: assessment.id }, { answers });
});

export const submitAssessment = byLink<PublicAssessmentSubmitInput>(
  async (ctx, assessment, input) => {
    const { id } = assessment;
    const answers = await withAnswers(ctx, assessment, input.answers);

    if (!(await consumeCandidateToken(ctx, input.token))) refuseInStatus('SUBMITTED');
    await ctx.db.update(
      Assessment,
      { id },
      { answers, status: 'SUBMITTED', submittedAt: new Date() },
    );
    return { asyncJobId: (await emit(ctx, handedIn, { assessmentId: id }))[gradeSubmission.kind] };
  },
);

async function withAnswers(
  ctx: Context,
  assessment: AssessmentRow,
  answers: AssessmentAnswerInput[] = [],
): Promise<AssessmentRow['answers']> {
  const { sections, providerId } = await pinnedVersion(ctx, assessment);
  if (providerId) refuse('assessment_state_conflict', 'This test is taken on its provider’s site.');
  if (assessment.status !== 'IN_PROGRESS') refuseInStatus(assessment.status);

  const answer = z
    .object({ position: z.number(), text: z.string().max(LIMITS.assessmentTextCharacters) })
    .refine(({ position }) => sections[position], {
      path: ['position'],
      error: 'There is no such question.',
    })
    .refine(
      ({ position, text }) =>
        sections[position]?.kind !== 'CHOICE' || ['', ...sections[position].choices].includes(text),
      { path: ['text'], error: 'This is not one of the choices.' },
    );
  validate(z.object({ answers: z.array(answer).max(LIMITS.assessmentSections) }), { answers });

  return {
    ...assessment.answers,
    ...Object.fromEntries(answers.map(({ position, text }) => [position, text])),
  };
}
