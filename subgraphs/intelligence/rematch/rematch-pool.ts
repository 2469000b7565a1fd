import { z } from 'zod';
import {
  asPerson,
  command,
  type Context,
  emit,
  event,
  forbidden,
  isUuid,
  LIMITS,
  refuse,
  sharedJobs,
  sql,
  userIdOf,
  validate,
  worker,
} from '../../kit/index.ts';
import { configVersions, ScoringActivation } from '../configurations/entities.ts';
import type { TalentPoolRematchInput } from '../generated.ts';
import { Rematch, rematches, sharedPools } from './entities.ts';
import { findMatches, setupOf } from './find-matches.ts';

const rematchRequested = event(
  'talent_pool.rematch_requested',
  z.object({ rematchId: z.string(), poolId: z.string() }),
);

const fields = z.object({ limit: z.number().min(1).max(LIMITS.pageSize) });

export const requestRematch = command(async (ctx, input: TalentPoolRematchInput) => {
  const pool = await sharedPools.require(ctx, input.talentPoolId, 'talentPoolId');
  const job = await sharedJobs.require(ctx, input.jobId, 'jobId');
  if (!(await sharedJobs.allows(ctx, 'scoring.read', job.id))) {
    throw forbidden('You may not see scores for this job.');
  }
  if (pool.isArchived) refuse('pool_archived', 'This pool is archived. Restore it first.');

  const setup = await setupOf(ctx, job.id);
  const { jobVersionId, scoringConfigVersionId } = input;
  if (jobVersionId != null) await requireVersion(ctx, job.id, jobVersionId);
  if (scoringConfigVersionId != null) await requireActivated(ctx, scoringConfigVersionId);
  const { limit } = validate(fields, input);

  const { id: rematchId } = await ctx.db.insert(Rematch, {
    ...setup,
    talentPoolId: pool.id,
    jobVersionId: jobVersionId ?? setup.jobVersionId,
    configVersionId: scoringConfigVersionId ?? setup.configVersionId,
    resultLimit: limit,
    requestedById: userIdOf(ctx),
  });

  const queued = await emit(ctx, rematchRequested, { rematchId, poolId: pool.id });
  return { rematchId, asyncJobId: queued.pool_rematch };
});

async function requireVersion({ db }: Context, jobId: string, id: string): Promise<void> {
  const versions = await db.query(sql`
    select from hiring.shared_job_version where job_id = ${jobId} and id = ${isUuid(id) ? id : null}`);
  if (versions.length === 0) refuse('not_found', 'This job has no such version.', 'jobVersionId');
}

/** People act on these matches, so they are held to the same gate as scores are. */
async function requireActivated(ctx: Context, configVersionId: string): Promise<void> {
  const path = 'scoringConfigVersionId';
  await configVersions.require(ctx, configVersionId, path);

  if ((await ctx.db.find(ScoringActivation, { configVersionId })).length === 0) {
    refuse('version_not_activated', 'This version has never been activated.', path);
  }
}

export const runRematch = worker({
  kind: 'pool_rematch',
  on: rematchRequested,

  async run(ctx, { rematchId: id }, { progress }) {
    const person = await asPerson(ctx, ctx.actor.onBehalfOfUserId ?? '');
    const rematch = await rematches.load(person, id);
    if (!rematch) refuse('permission_denied', 'You may no longer match this pool.');

    const { found, isCutShort } = await findMatches(person, rematch, {
      talentPoolId: rematch.talentPoolId,
      count: LIMITS.rematchScored,
      onProgress: progress,
    });

    await ctx.db.query(sql`
      insert into intelligence.rematch_result
      select ${id}, "documentId", "documentId", overall, band, explanation
      from json_to_recordset(${JSON.stringify(found.slice(0, rematch.resultLimit))})
        as match ("documentId" uuid, overall float8, band text, explanation json)`);
    await ctx.db.update(Rematch, { id }, { isCutShort, finishedAt: new Date() });
  },
});
