import { auditRead, type Context, groupLoader, sql } from '../../../kit/index.ts';
import type { AssessmentAnswer, AssessmentFile } from '../../generated.ts';
import { type AssessmentRow, assessments } from '../entities.ts';
import { templateVersions } from '../templates/entities.ts';
import type { AssessmentResultRow } from './entities.ts';
import { automaticScore } from './marking.ts';

const resultsOf = groupLoader<AssessmentResultRow>(
  ({ db }, ids) =>
    db.query(
      sql`select * from hiring.assessment_result where assessment_id = any(${ids}) order by revision_no desc`,
    ),
  (row) => row.assessmentId,
);

/** The only way to results, so every read is audited. The one that stands comes first. */
export async function readResults(
  ctx: Context,
  assessment: AssessmentRow,
): Promise<AssessmentResultRow[]> {
  const results = await resultsOf(ctx, assessment.id);
  if (results.length > 0)
    await auditRead(ctx, 'assessment.result_viewed', assessments.type, assessment);
  return results;
}

export const filesOf = groupLoader<AssessmentFile & { assessmentId: string; position: number }>(
  ({ db }, ids) =>
    db.query(sql`
      select handed.id, assessment_id, position, filename, byte_size, '/assessment-files/' || handed.id as download_url
      from hiring.assessment_file handed join platform.file on file.id = file_id
      where assessment_id = any(${ids}) and removed_at is null order by handed.id`),
  (row) => row.assessmentId,
);

/** A draft is the candidate's alone. */
export async function readAnswers(
  ctx: Context,
  assessment: AssessmentRow,
): Promise<AssessmentAnswer[]> {
  const { id, answers, submittedAt, templateVersionId } = assessment;
  if (!submittedAt) return [];

  const [version, files] = await Promise.all([
    templateVersions.load(ctx, templateVersionId),
    filesOf(ctx, id),
    auditRead(ctx, 'assessment.answers_viewed', assessments.type, assessment),
  ]);

  return (version?.sections ?? []).map((section, position) => ({
    section,
    text: answers[position] || null,
    files: files.filter((file) => file.position === position),
    automaticScore: automaticScore(section, answers[position]),
  }));
}
