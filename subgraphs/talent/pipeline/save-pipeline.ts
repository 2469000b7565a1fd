import { command, type Context, refuse, sharedJobs, sql, validate } from '../../kit/index.ts';
import type { PipelineResetInput, PipelineSaveInput } from '../generated.ts';
import { requireWorkspaceWide } from './edit-stages.ts';
import { Pipeline, type PipelineRow } from './entities.ts';
import { allStages, defaultPipeline, lockPipelines, pipelineOf } from './queries.ts';
import { planRemap } from './remap-stages.ts';
import { shape, shapeProblems } from './shape.ts';
import { unsendable } from './tell-of-move.ts';

export const savePipeline = command(async (ctx, input: PipelineSaveInput) => {
  const jobId = input.jobId ?? null;
  const current = await lockCurrent(ctx, jobId, input.expectedVersion);
  const saved = validate(
    shape,
    input,
    ...shapeProblems(input, await allStages(ctx), current),
    ...(await unsendable(ctx, input.rules)),
  );
  const asyncJobId = await planRemap(ctx, jobId, saved.steps, input.stageMapping);

  if (current.jobId === jobId) {
    await ctx.db.update(Pipeline, { id: current.id }, saved);
    return { pipelineId: current.id, asyncJobId };
  }

  // It counts on from the default, so that an edit begun on the default is seen to be stale.
  const own = await ctx.db.insert(Pipeline, { ...saved, jobId, version: current.version + 1 });
  return { pipelineId: own.id, asyncJobId };
});

export const resetPipeline = command(async (ctx, input: PipelineResetInput) => {
  const current = await lockCurrent(ctx, input.jobId, input.expectedVersion);
  if (!current.jobId) refuse('pipeline_is_default', 'This job uses the default pipeline already.');

  const fallback = await defaultPipeline(ctx);
  const asyncJobId = await planRemap(ctx, current.jobId, fallback.steps, input.stageMapping);

  await ctx.db.query(sql`delete from talent.pipeline where id = ${current.id}`);
  return { pipelineId: fallback.id, asyncJobId };
});

async function lockCurrent(
  ctx: Context,
  jobId: string | null,
  expectedVersion: number,
): Promise<PipelineRow> {
  if (jobId === null) requireWorkspaceWide(ctx);
  else await sharedJobs.require(ctx, jobId, 'jobId');
  await lockPipelines(ctx);

  const current = await (jobId === null ? defaultPipeline(ctx) : pipelineOf(ctx, jobId));
  if (current.version !== expectedVersion) {
    const message = 'This pipeline has changed since you opened it. Reload it and try again.';
    refuse('stale_resource', message, 'expectedVersion');
  }
  return current;
}
