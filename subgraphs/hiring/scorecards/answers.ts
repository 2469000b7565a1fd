import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  auditRead,
  type Context,
  groupLoader,
  LIMITS,
  optionalText,
  sql,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { ScorecardAnswers, ScorecardAnswersInput, ScorecardCriterion } from '../generated.ts';
import { isLocked, isOwn, type ScorecardRow, templateVersions } from './entities.ts';

export const NO_ANSWERS: ScorecardAnswersInput = { criterionScores: [] };

const text = optionalText(LIMITS.scorecardTextCharacters);

const fields = z.object({
  answers: z.object({
    criterionScores: z
      .array(z.object({ criterionKey: z.string(), score: z.number().nullish(), note: text }))
      .max(LIMITS.scorecardCriteria),
    strengths: text,
    concerns: text,
    competencyEvidence: text,
  }),
});

export async function criteriaOf(ctx: Context, versionId: string): Promise<ScorecardCriterion[]> {
  return (await templateVersions.load(ctx, versionId))?.criteria ?? [];
}

export function checkAnswers(
  criteria: ScorecardCriterion[],
  given: ScorecardAnswersInput,
): ScorecardAnswersInput & { nonce: string } {
  const unscored = new Map(criteria.map((criterion) => [criterion.key, criterion]));

  const problems = given.criterionScores.map(({ criterionKey, score }, index): UserError | null => {
    const path = `answers.criterionScores[${index}]`;
    const criterion = unscored.get(criterionKey);
    unscored.delete(criterionKey);

    if (!criterion) {
      const message = 'Name each criterion of the template at most once, and no other.';
      return { path: `${path}.criterionKey`, code: 'unknown_criterion', message };
    }
    const { label, scaleMin, scaleMax } = criterion;
    if (score == null || (score >= scaleMin && score <= scaleMax)) return null;

    const message = `${label} is scored from ${scaleMin} to ${scaleMax}.`;
    return { path: `${path}.score`, code: 'out_of_range', message };
  });
  const { answers } = validate(fields, { answers: given }, ...problems);

  // A few small numbers could be guessed from the audit log's commitment and its salt.
  return { ...answers, overallRecommendation: given.overallRecommendation, nonce: randomUUID() };
}

/** For `validate`: each thing that keeps a draft from being submitted. */
export function missingAnswers(
  criteria: ScorecardCriterion[],
  answers: ScorecardAnswersInput,
): UserError[] {
  const code = 'required_criteria_missing';
  const isScored = (key: string) =>
    answers.criterionScores.some(
      ({ criterionKey, score }) => criterionKey === key && score != null,
    );

  const missing = criteria.flatMap(({ key, label, isRequired }, index) =>
    isRequired && !isScored(key)
      ? [{ path: `criterionScores[${index}].score`, code, message: `Give a score for ${label}.` }]
      : [],
  );
  return answers.overallRecommendation
    ? missing
    : [...missing, { path: 'overallRecommendation', code, message: 'Give a recommendation.' }];
}

interface Revision {
  scorecardId: string;
  answers: ScorecardAnswersInput;
  createdAt: Date;
}

export const revisionsOf = groupLoader<Revision>(
  ({ db }, ids) =>
    db.query(sql`
      select * from hiring.scorecard_revision where scorecard_id = any(${ids}) order by revision_no`),
  (revision) => revision.scorecardId,
);

/** All that the viewer may read of a visible scorecard, oldest first. */
export async function answersOf(
  ctx: Context,
  scorecard: ScorecardRow,
): Promise<ScorecardAnswers[]> {
  if (!isOwn(ctx, scorecard)) await auditRead(ctx, 'scorecard.viewed', 'Scorecard', scorecard);

  const [criteria, revisions] = await Promise.all([
    criteriaOf(ctx, scorecard.templateVersionId),
    revisionsOf(ctx, scorecard.id),
  ]);
  const show = (answers: ScorecardAnswersInput, submittedAt: Date | null): ScorecardAnswers => ({
    ...answers,
    submittedAt,
    criterionScores: criteria.map((criterion) => ({
      ...answers.criterionScores.find(({ criterionKey }) => criterionKey === criterion.key),
      criterion,
    })),
  });

  const submitted = revisions.map(({ answers, createdAt }) => show(answers, createdAt));
  const isOpen = isOwn(ctx, scorecard) && !isLocked(scorecard);
  return isOpen ? [...submitted, show(scorecard.draft ?? NO_ANSWERS, null)] : submitted;
}

export async function latestAnswersOf(
  ctx: Context,
  scorecard: ScorecardRow,
): Promise<ScorecardAnswers> {
  return (await answersOf(ctx, scorecard)).at(-1) ?? { criterionScores: [] };
}
