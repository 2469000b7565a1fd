import type { ParsedCv } from '../../kit/contracts/cv.ts';
import { type Context, rowLoader, sql } from '../../kit/index.ts';
import type { ScoreCaveat, ScoreExplanation } from '../generated.ts';
import { evidenceOf } from '../matching/evidence.ts';
import type { Score } from '../matching/score-cv.ts';
import type { ScoreRow } from './entities.ts';
import { requirementsOf } from './scorer.ts';

/** A row rather than an object, since a rescore writes a dozen for each of thousands of scores. */
type StoredCriterion = [
  key: string,
  /** A requirement's place in its job version, or else the criterion's label. */
  subject: number | string,
  rawValue: number,
  normalisedScore: number,
  weightApplied: number,
  gatePassed: boolean | null,
  summary: string,
  evidence: [start: number, end: number][],
];

interface Stored {
  criteria: StoredCriterion[];
  matchedSkills: string[];
  missingSkills: string[];
  caveats: ScoreCaveat[];
}

export function hundredthsOf({ criteria }: Score): number[] {
  return criteria.map(({ contribution }) => Math.round(contribution * 100));
}

export function packExplanation({
  criteria,
  matchedSkills,
  missingSkills,
  caveats,
}: Score): Stored {
  return {
    criteria: criteria.map((criterion) => [
      criterion.key,
      criterion.requirementIndex ?? criterion.label,
      criterion.rawValue,
      criterion.normalisedScore,
      criterion.weightApplied,
      criterion.gatePassed,
      criterion.explanation,
      criterion.evidence.map(({ start, end }) => [start, end]),
    ]),
    matchedSkills,
    missingSkills,
    caveats,
  };
}

const storedOf = rowLoader<{ scoreId: string; detail: Stored }>(
  ({ db }, ids) =>
    db.query(
      sql`select score_id, detail from intelligence.score_explanation where score_id = any(${ids})`,
    ),
  (row) => row.scoreId,
);

const loadPinnedCv = rowLoader<{ id: string; cv: ParsedCv }>(
  ({ db }, ids) =>
    db.query(sql`
      select score.id, cv || corrected_fields as cv from intelligence.score
      join intelligence.score_explanation on score_id = score.id
      join talent.shared_parse_result using (parse_attempt_id)
      where score.id = any(${ids})`),
  (row) => row.id,
);

/** The CV as it was read and corrected then; null once its file is deleted or quarantined. */
export async function pinnedCvOf(ctx: Context, score: ScoreRow): Promise<ParsedCv | null> {
  return (await loadPinnedCv(ctx, score.id))?.cv ?? null;
}

const presentDocumentOf = rowLoader<{ applicationId: string; documentId: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select application_id, document_id from talent.shared_application_cv
      where application_id = any(${ids})`),
  (row) => row.applicationId,
);

const STALE_DOCUMENT: ScoreCaveat = {
  code: 'stale_document',
  message: 'This score is of an earlier CV than the one that the application has now.',
};

/** Every figure is read as it was stored. Only the quotations are cut from the CV's text now. */
export async function explain(ctx: Context, score: ScoreRow): Promise<ScoreExplanation | null> {
  const [stored, cv, requirements, present] = await Promise.all([
    storedOf(ctx, score.id),
    pinnedCvOf(ctx, score),
    requirementsOf(ctx, score.jobVersionId),
    presentDocumentOf(ctx, score.applicationId),
  ]);
  if (!stored) return null;

  const criteria = stored.detail.criteria.map((criterion, index) => {
    const [key, subject, rawValue, normalisedScore, weightApplied, gatePassed, summary, places] =
      criterion;
    const requirement = typeof subject === 'number' ? requirements[subject] : undefined;
    const spans = places.map(([start, end]) => ({ start, end }));

    return {
      key,
      label: requirement?.label ?? String(subject),
      jobRequirementId: requirement?.id,
      rawValue,
      normalisedScore,
      weightApplied,
      contribution: (score.contributions[index] ?? 0) / 100,
      isMandatoryGate: gatePassed !== null,
      gatePassed,
      summary,
      evidence: cv ? evidenceOf(spans, cv) : [],
    };
  });

  const sumOfContributions = score.contributions.reduce((sum, part) => sum + part, 0) / 100;
  const isStale = present && present.documentId !== score.documentId;
  const caveats = [...stored.detail.caveats, ...(isStale ? [STALE_DOCUMENT] : [])];
  return { ...stored.detail, criteria, sumOfContributions, caveats };
}
