import { type Context, sql } from '../../kit/index.ts';
import { ScoringConfigVersion } from '../configurations/entities.ts';
import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import { createScorer } from '../matching/score-cv.ts';
import { tryOut } from '../scores/try-out.ts';
import { latestRevision, vocabularyAt } from '../vocabulary/revisions.ts';
import { changesUnder, summarise } from './counterfactuals/compare.ts';
import { REFERENCE_CASES } from './counterfactuals/reference-cases.ts';
import { FairnessEvaluation, type FairnessEvaluationRow } from './entities.ts';
import { measureImpact } from './impact.ts';
import { RULES } from './rules.ts';

const SAMPLE_SIZE = 200;

/** By application id: a group for each attribute. */
export interface GroupLabels {
  attributes: string[];
  groups: Record<string, string[]>;
}

interface Options {
  labels?: GroupLabels;
  onProgress?: (done: number, total: number) => Promise<void>;
}

/** Runs the counterfactual tests and, with labels, the impact ratios; stores the report. */
export async function evaluate(
  ctx: Context,
  configVersionId: string,
  { labels = { attributes: [], groups: {} }, onProgress = async () => {} }: Options = {},
): Promise<FairnessEvaluationRow> {
  const revision = await latestRevision(ctx);
  const sample = await newestApplicationIds(ctx);
  const labelledIds = Object.keys(labels.groups);
  const total = sample.length + labelledIds.length;

  const onReference = await referenceChanges(ctx, configVersionId, revision.id);
  const onApplications = await tryOut(
    ctx,
    { configVersionId, applicationIds: sample, onProgress: (done) => onProgress(done, total) },
    ({ cv, receivedOn }, scorer) => changesUnder(scorer, cv, receivedOn),
  );
  const counterfactuals = summarise([...onReference, ...onApplications].flat());

  const labelled = await tryOut(
    ctx,
    {
      configVersionId,
      applicationIds: labelledIds,
      onProgress: (done) => onProgress(sample.length + done, total),
    },
    ({ applicationId, jobId, cv, receivedOn }, scorer) => {
      const { overall, band } = scorer(cv, receivedOn);
      return { jobId, overall, band, groups: labels.groups[applicationId] ?? [] };
    },
  );
  const impacts = measureImpact(labels.attributes, labelled);

  const hasPassed =
    counterfactuals.every(({ isPassed }) => isPassed) &&
    impacts.flatMap(({ groups }) => groups).every(({ finding }) => finding !== 'ADVERSE_IMPACT');

  return ctx.db.insert(FairnessEvaluation, {
    configVersionId,
    verdict: hasPassed ? 'PASSED' : 'FAILED',
    algorithmCodeVersion: ALGORITHM_VERSION,
    vocabularyRevisionNo: revision.revisionNo,
    requestedById: ctx.actor.onBehalfOfUserId,
    report: {
      rules: RULES,
      applicationCount: onApplications.length,
      referenceCvCount: onReference.length,
      counterfactuals,
      labelledCount: labelled.length,
      impacts,
    },
  });
}

async function newestApplicationIds({ db }: Context): Promise<string[]> {
  const rows = await db.query<{ id: string }>(sql`
    select application_id as id from intelligence.standing
    where score_id is not null order by application_id desc limit ${SAMPLE_SIZE}`);
  return rows.map(({ id }) => id);
}

async function referenceChanges(ctx: Context, configVersionId: string, revisionId: string) {
  const [version] = await ctx.db.find(ScoringConfigVersion, { id: configVersionId });
  if (!version) throw new Error('The version to evaluate does not exist');
  const vocabulary = await vocabularyAt(ctx, revisionId);

  return REFERENCE_CASES.map(({ job, cv, receivedOn }) =>
    changesUnder(createScorer({ job, config: version.settings, vocabulary }), cv, receivedOn),
  );
}
