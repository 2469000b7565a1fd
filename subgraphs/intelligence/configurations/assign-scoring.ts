import {
  command,
  type Context,
  emit,
  refuse,
  sharedJobs,
  sql,
  takeTurns,
  userIdOf,
} from '../../kit/index.ts';
import type { JobAssignScoringInput } from '../generated.ts';
import { rescoreRequested } from '../scores/events.ts';
import { configVersions, scoringConfigs } from './entities.ts';

const PATH = 'scoringConfigVersionId';

export const assignScoring = command(async (ctx, input: JobAssignScoringInput) => {
  await lockAssignments(ctx);
  const job = await sharedJobs.require(ctx, input.jobId, 'jobId');
  const version = await configVersions.require(ctx, input.scoringConfigVersionId, PATH);
  const config = await scoringConfigs.require(ctx, version.configId, PATH);

  if (job.statusKey.startsWith('closed')) refuse('job_closed', 'A closed job cannot be changed.');
  // Binding any other version would be a way round the fairness gate.
  if (config.activeVersionId !== version.id) {
    refuse('version_not_active', 'Activate this version before a job is scored with it.', PATH);
  }

  await bindJobs(ctx, [job.id], version.id);
  const queued = await emit(ctx, rescoreRequested, { jobId: job.id });
  return { jobId: job.id, asyncJobId: queued.rescore };
});

/** Activations and bindings take turns, so that no job is left on a version that was just replaced. */
export async function lockAssignments(ctx: Context): Promise<void> {
  await takeTurns(ctx, 'scoring assignments');
}

/** Ends each job's present interval at the moment that its next one begins. */
export async function bindJobs(ctx: Context, jobIds: string[], versionId: string): Promise<void> {
  await ctx.db.query(sql`
    with ended as (
      update intelligence.scoring_assignment set valid_to = statement_timestamp()
      where job_id = any(${jobIds}) and valid_to is null returning id)
    insert into intelligence.scoring_assignment (job_id, config_version_id, valid_from, assigned_by_id)
    select job_id, ${versionId}, statement_timestamp(), ${userIdOf(ctx)}
    from unnest(${jobIds}::uuid[]) as job_id, (select count(*) from ended) as ended_first`);
}
