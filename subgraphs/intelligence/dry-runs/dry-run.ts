import { z } from 'zod';
import {
  audit,
  command,
  type Context,
  emit,
  event,
  LIMITS,
  sharedJobs,
  sql,
  takeTurns,
  worker,
} from '../../kit/index.ts';
import { configVersions } from '../configurations/entities.ts';
import type { ScoringConfigVersionDryRunInput } from '../generated.ts';
import { INPUTS } from '../scores/due.ts';
import { tryOut } from '../scores/try-out.ts';

const dryRunRequested = event(
  'scoring.dry_run_requested',
  z.object({ configVersionId: z.string(), jobId: z.string().nullish() }),
);

export const requestDryRun = command(async (ctx, input: ScoringConfigVersionDryRunInput) => {
  const path = 'scoringConfigVersionId';
  const version = await configVersions.require(ctx, input.scoringConfigVersionId, path);
  const jobId = input.jobId ? (await sharedJobs.require(ctx, input.jobId, 'jobId')).id : null;

  await audit(ctx, {
    action: 'scoring_config_version.dry_run_requested',
    type: 'ScoringConfigVersion',
    row: { id: version.id, jobId },
  });
  const queued = await emit(ctx, dryRunRequested, { configVersionId: version.id, jobId });
  return { asyncJobId: queued.scoring_dry_run };
});

export const runDryRun = worker({
  kind: 'scoring_dry_run',
  on: dryRunRequested,

  async run(ctx, { configVersionId, jobId }, attempt) {
    const applicationIds = await sampleOf(ctx, jobId);
    const onProgress = (done: number) => attempt.progress(done, applicationIds.length);

    const tried = await tryOut(
      ctx,
      { configVersionId, applicationIds, onProgress },
      ({ applicationId, cv, receivedOn }, scorer) => {
        const { overall, band } = scorer(cv, receivedOn);
        return { id: applicationId, overall, band };
      },
    );

    await takeTurns(ctx, `dry run ${configVersionId}`);
    await ctx.db.query(
      sql`delete from intelligence.scoring_dry_run where config_version_id = ${configVersionId}`,
    );
    await ctx.db.query(sql`
      with run as (
        insert into intelligence.scoring_dry_run (config_version_id, job_id, requested_by_id)
        values (${configVersionId}, ${jobId}, ${ctx.actor.onBehalfOfUserId}) returning id)
      insert into intelligence.scoring_dry_run_move
      select run.id, application_id, job_id, standing.overall, tried.overall, standing.band, tried.band,
        rank() over (partition by job_id order by standing.overall desc),
        rank() over (partition by job_id order by tried.overall desc)
      from run, json_to_recordset(${JSON.stringify(tried)}) as tried (id uuid, overall float8, band text)
      join intelligence.standing on application_id = tried.id and standing.band is not null`);
  },
});

/** Whole jobs where they fit, since a rank means something only within one. */
async function sampleOf({ db }: Context, jobId: string | null | undefined): Promise<string[]> {
  const rows = await db.query<{ id: string }>(sql`
    select input.application_id as id from ${INPUTS}
    where input.is_active and standing.score_id is not null
      and ${jobId ? sql`input.job_id = ${jobId}` : sql`input.job_status_key = 'open'`}
    order by input.job_id desc, standing.overall desc limit ${LIMITS.dryRunApplications}`);
  return rows.map(({ id }) => id);
}
