import { type Context, sql } from '../../kit/index.ts';
import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import { INPUTS, isDue } from './due.ts';
import type { RescoreRequest } from './events.ts';
import { hundredthsOf, packExplanation } from './explanation.ts';
import { type ScoringInput, withScorers } from './scorer.ts';

type Input = ScoringInput | { applicationId: string; cv: null };

/**
 * Scores those of the applications that are due, and makes the new scores current. The inputs are
 * read after the lock is taken, so of two racing runs the one that writes last saw the newest.
 */
export async function writeScores(
  ctx: Context,
  applicationIds: string[],
  request: RescoreRequest,
): Promise<void> {
  await ctx.db.query(sql`
    select from intelligence.standing where application_id = any(${applicationIds})
    order by application_id for no key update`);
  const inputs = await ctx.db.query<Input>(sql`
    select input.* from ${INPUTS}
    where input.application_id = any(${applicationIds}) and ${isDue(request)}`);

  await save(
    ctx,
    inputs.filter((input) => input.cv !== null),
  );

  const withoutCv = inputs.filter(({ cv }) => !cv).map(({ applicationId }) => applicationId);
  if (withoutCv.length > 0) {
    await ctx.db.query(sql`
      update intelligence.standing set score_id = null, overall = default, band = null
      where application_id = any(${withoutCv})`);
  }
}

async function save(ctx: Context, inputs: ScoringInput[]): Promise<void> {
  if (inputs.length === 0) return;

  const rows = await withScorers(ctx, inputs, (input, scorer) => {
    const score = scorer(input.cv, input.receivedOn);
    return {
      application_id: input.applicationId,
      job_id: input.jobId,
      overall: score.overall,
      band: score.band,
      contributions: hundredthsOf(score),
      job_version_id: input.jobVersionId,
      config_version_id: input.configVersionId,
      vocabulary_revision_id: input.vocabularyRevisionId,
      document_id: input.documentId,
      parse_attempt_id: input.parseAttemptId,
      corrections_hash: input.correctionsHash,
      corrected_fields: input.correctedFields,
      received_on: input.receivedOn,
      detail: packExplanation(score),
    };
  });

  const columns = sql`application_id, job_id, overall, band, contributions, job_version_id,
    config_version_id, vocabulary_revision_id, document_id, parse_attempt_id, corrections_hash,
    received_on`;

  await ctx.db.query(sql`
    with computed as (
      select platform.uuid7() as id, * from json_to_recordset(${JSON.stringify(rows)}) as given (
        application_id uuid, job_id uuid, overall float8, band text, contributions integer[],
        job_version_id uuid, config_version_id uuid, vocabulary_revision_id uuid,
        document_id uuid, parse_attempt_id uuid, corrections_hash text, received_on date,
        detail json, corrected_fields jsonb)),
    scored as (
      insert into intelligence.score (id, algorithm_code_version, ${columns})
      select id, ${ALGORITHM_VERSION}, ${columns} from computed),
    explained as (
      insert into intelligence.score_explanation select id, detail, corrected_fields from computed)
    update intelligence.standing
    set score_id = computed.id, overall = computed.overall, band = computed.band
    from computed where standing.application_id = computed.application_id`);
}
