import type { ParsedCv } from '../../kit/contracts/cv.ts';
import { shortlistForJob } from '../../kit/contracts/shortlist.ts';
import { call, type Context, refuse, sql } from '../../kit/index.ts';
import type { ScoreExplanation } from '../generated.ts';
import type { Score } from '../matching/score-cv.ts';
import { inChunks, requirementsOf, withScorers } from '../scores/scorer.ts';
import { currentSkills } from '../vocabulary/revisions.ts';
import type { CandidateMatchRow, RematchRow } from './entities.ts';
import { termsOf } from './terms.ts';

const CHUNK = 100;

type Setup = Pick<
  RematchRow,
  'jobId' | 'jobVersionId' | 'configVersionId' | 'vocabularyRevisionId'
>;

interface Search {
  talentPoolId: string | null;
  /** How many CVs to score, which bounds the time however many candidates there are. */
  count: number;
  onProgress?: (done: number, total: number) => Promise<void>;
}

interface MatchableCv {
  candidateId: string;
  documentId: string;
  cv: ParsedCv;
  receivedOn: string;
}

/** What an application to the job would be scored by now. */
export async function setupOf({ db }: Context, jobId: string): Promise<Setup> {
  const [setup] = await db.query<Setup>(sql`
    select job_id, job_version_id, config_version_id, vocabulary_revision_id
    from intelligence.job_setup where job_id = ${jobId}`);
  return setup ?? refuse('not_found', 'No such job was found.', 'jobId');
}

/** The best first, among those whom the caller may see. */
export async function findMatches(
  ctx: Context,
  setup: Setup,
  { talentPoolId, count, onProgress }: Search,
): Promise<{ found: Omit<CandidateMatchRow, 'id'>[]; isCutShort: boolean }> {
  const { jobId, jobVersionId } = setup;
  const requirements = await requirementsOf(ctx, jobVersionId);
  const [version] = await ctx.db.query<{ title: string }>(sql`
    select title from hiring.shared_job_version where id = ${jobVersionId}`);

  const terms = termsOf({ title: version?.title ?? '', requirements }, await currentSkills(ctx));
  const wanted = { jobId, talentPoolId, terms, count };
  const { candidateIds, isCutShort } = await call(ctx, ctx, shortlistForJob, wanted);

  const found: Omit<CandidateMatchRow, 'id'>[] = [];
  for (const ids of inChunks(candidateIds, CHUNK)) {
    await onProgress?.(found.length, candidateIds.length);
    const cvs = await ctx.db.query<MatchableCv>(sql`
      select * from talent.shared_matchable_cv where candidate_id = any(${ids})`);

    const inputs = cvs.map((cv) => ({ ...setup, ...cv }));
    const scored = await withScorers(ctx, inputs, (input, scorer) => {
      const { candidateId, documentId, cv, receivedOn } = input;
      const score = scorer(cv, receivedOn);
      const explanation = explanationOf(score, requirements);
      return { candidateId, documentId, overall: score.overall, band: score.band, explanation };
    });
    found.push(...scored);
  }

  found.sort((a, b) => b.overall - a.overall || b.documentId.localeCompare(a.documentId));
  return { found, isCutShort };
}

function explanationOf(score: Score, requirements: { id: string }[]): ScoreExplanation {
  const { overall, matchedSkills, missingSkills, caveats } = score;
  const criteria = score.criteria.map(
    ({ requirementIndex, isMandatory, explanation, ...rest }) => ({
      ...rest,
      jobRequirementId: requirements[requirementIndex ?? -1]?.id,
      isMandatoryGate: isMandatory,
      summary: explanation,
    }),
  );

  return { criteria, sumOfContributions: overall, matchedSkills, missingSkills, caveats };
}
