import { z } from 'zod';
import {
  command,
  type Context,
  isUuid,
  LIMITS,
  line,
  MINUTE,
  optionalText,
  refuse,
  sql,
  type UserError,
  validate,
} from '../../../kit/index.ts';
import type {
  AssessmentRecordResultInput,
  AssessmentSection,
  AssessmentSectionScoreInput,
} from '../../generated.ts';
import { type AssessmentRow, assessments } from '../entities.ts';
import { endAssessment, refuseUnlessNext, tellTeam } from '../lifecycle.ts';
import { type AssessmentTemplateVersionRow, pinnedVersion } from '../templates/entities.ts';
import { AssessmentResult, type AssessmentResultRow } from './entities.ts';
import { automaticScore, type Total, totalOf, verdictOf } from './marking.ts';

const score = z.number().min(0).max(1_000_000);
const maximum = score.min(0.01).nullish();

const instant = z
  .union(
    [z.date(), z.iso.datetime({ offset: true }).transform((text) => new Date(text))],
    'Give a time with its offset, such as 2030-03-04T14:30:00Z.',
  )
  .refine((time) => time.getTime() < Date.now() + 5 * MINUTE, 'This is in the future.');

/** What a grader and a provider both say. Neither can say whether it passed. */
export const reportFields = z.object({
  rawScore: score.nullish(),
  maxScore: maximum,
  sectionScores: z
    .array(z.object({ title: line(), score, maxScore: maximum }))
    .max(LIMITS.assessmentSections)
    .default([]),
  providerRef: line().nullish(),
  completedAt: instant.nullish(),
  timeTakenMinutes: z.number().min(0).max(1_000_000).transform(Math.round).nullish(),
});

const fields = reportFields.extend({
  comment: optionalText(LIMITS.assessmentTextCharacters),
  correctionReason: optionalText(),
  evidenceDocumentId: z.string().nullish(),
});

export const recordResult = command(async (ctx, input: AssessmentRecordResultInput) => {
  const assessment = await assessments.lock(
    ctx,
    input.assessmentId,
    'assessmentId',
    input.expectedVersion,
  );
  refuseUnlessNext(assessment, 'GRADED');

  const isCorrection = assessment.status === 'GRADED';
  if (isCorrection && !input.correctionReason?.trim()) {
    refuse(
      'result_exists',
      'This assessment has a result already. To correct it, say why.',
      'correctionReason',
    );
  }

  const version = await pinnedVersion(ctx, assessment);
  const sectionScores = withChoicesMarked(assessment, version.sections, input);
  const { total, problems } = totalOf(version.sections, { ...input, sectionScores });
  const report = validate(
    fields,
    input,
    ...problems,
    await unknownDocument(ctx, assessment, input),
  );

  await saveResult(ctx, assessment, version, {
    ...report,
    ...total,
    correctionReason: isCorrection ? report.correctionReason : null,
    source: 'MANUAL',
  });
  return { assessmentId: assessment.id };
});

/** Adds the scores of submitted choices, unless the grader has scored them or given a total alone. */
export function withChoicesMarked(
  { answers, submittedAt }: AssessmentRow,
  sections: AssessmentSection[],
  {
    sectionScores: given = [],
    rawScore,
  }: Pick<AssessmentRecordResultInput, 'sectionScores' | 'rawScore'>,
): AssessmentSectionScoreInput[] {
  if (!submittedAt || (given.length === 0 && rawScore != null)) return given;

  const marked = sections.flatMap((section, position) => {
    const points = automaticScore(section, answers[position]);
    const { title } = section;
    return points === null || given.some((one) => one.title === title)
      ? []
      : { title, score: points };
  });
  return [...given, ...marked];
}

async function unknownDocument(
  { db }: Context,
  { applicationId }: AssessmentRow,
  { evidenceDocumentId: id }: AssessmentRecordResultInput,
): Promise<UserError | null> {
  if (id == null) return null;

  const found = await db.query(sql`
    select from talent.shared_document document join talent.shared_application applied using (candidate_id)
    where document.id = ${isUuid(id) ? id : null} and applied.id = ${applicationId}`);
  const message = 'This candidate has no such document.';
  return found.length > 0 ? null : { path: 'evidenceDocumentId', code: 'not_found', message };
}

type Report = Total & Partial<z.infer<typeof fields>> & Pick<AssessmentResultRow, 'source'>;

/** The caller holds the assessment's lock. The application is never touched: only a person rejects. */
export async function saveResult(
  ctx: Context,
  assessment: AssessmentRow,
  { passMark }: AssessmentTemplateVersionRow,
  report: Report,
): Promise<void> {
  const { id: assessmentId, applicationId, startedAt, submittedAt } = assessment;
  const earlier = await ctx.db.find(AssessmentResult, { assessmentId });
  const minutes =
    startedAt && submittedAt && Math.ceil((submittedAt.getTime() - startedAt.getTime()) / MINUTE);

  await ctx.db.insert(AssessmentResult, {
    ...report,
    ...verdictOf(report, passMark),
    assessmentId,
    applicationId,
    revisionNo: earlier.length + 1,
    completedAt: report.completedAt ?? submittedAt ?? new Date(),
    timeTakenMinutes: report.timeTakenMinutes ?? minutes,
    recordedById: ctx.actor.userId,
  });

  await endAssessment(ctx, assessment, { status: 'GRADED' });
  await tellTeam(ctx, assessment, 'assessment_graded');
}
