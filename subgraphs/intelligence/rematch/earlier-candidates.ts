import { audit, type Context, invalid, LIMITS, sharedJobs } from '../../kit/index.ts';
import type { QueryEarlierCandidatesArgs } from '../generated.ts';
import type { CandidateMatchRow } from './entities.ts';
import { findMatches, setupOf } from './find-matches.ts';

export interface EarlierCandidatesRow {
  matches: CandidateMatchRow[];
  isCutShort: boolean;
}

export async function earlierCandidates(
  ctx: Context,
  { jobId, limit }: Required<QueryEarlierCandidatesArgs>,
): Promise<EarlierCandidatesRow | null> {
  if (limit < 1 || limit > LIMITS.pageSize) {
    throw invalid('page_size_out_of_range', `"limit" must be from 1 to ${LIMITS.pageSize}.`);
  }
  const job = await sharedJobs.load(ctx, jobId);
  if (!job || !(await sharedJobs.allows(ctx, 'scoring.read', job.id))) return null;

  const setup = await setupOf(ctx, job.id);
  const search = { talentPoolId: null, count: LIMITS.earlierCandidatesScored };
  const { found, isCutShort } = await findMatches(ctx, setup, search);

  const best = found.filter(({ band }) => band !== 'WEAK').slice(0, limit);
  await audit(ctx, {
    action: 'job.earlier_candidates_viewed',
    type: 'Job',
    row: { id: job.id, jobId: job.id },
    facts: {
      job_version_id: setup.jobVersionId,
      config_version_id: setup.configVersionId,
      candidate_ids: best.map(({ candidateId }) => candidateId),
    },
  });

  const matches = best.map((match) => ({ ...match, id: `${job.id}:${match.candidateId}` }));
  return { matches, isCutShort };
}
