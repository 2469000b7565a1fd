import {
  type Context,
  groupLoader,
  perContext,
  sharedJobs,
  shareTurn,
  sql,
  takeTurns,
} from '../../kit/index.ts';
import { Pipeline, type PipelineRow, pipelines, type StageRow, stages } from './entities.ts';

export const allStages = perContext((ctx) =>
  stages.list(ctx, { orderBy: sql`order_index, label` }),
);

/** The stage behind a stored key. A stage that is in use is never deleted, so there is one. */
export async function stageOf(ctx: Context, key: string): Promise<StageRow> {
  const stage = (await allStages(ctx)).find((one) => one.key === key);
  if (!stage) throw new Error(`There is no stage ${key}`);
  return stage;
}

const pipelinesOf = groupLoader(
  ({ db }, jobIds) =>
    db.query<PipelineRow & { askedFor: string }>(sql`
      select pipeline.*, asked_for from unnest(${jobIds}::uuid[]) as asked_for
      join talent.pipeline on pipeline.job_id = asked_for or pipeline.job_id is null
      order by pipeline.job_id nulls last`),
  (pipeline) => pipeline.askedFor,
);

/** A job's own pipeline, or else the default. */
export async function pipelineOf(ctx: Context, jobId: string): Promise<PipelineRow> {
  const [pipeline] = await pipelinesOf(ctx, jobId);
  if (!pipeline) throw new Error('There is no default pipeline');
  return pipeline;
}

export async function defaultPipeline({ db }: Context): Promise<PipelineRow> {
  const [pipeline] = await db.find(Pipeline, { jobId: null });
  if (!pipeline) throw new Error('There is no default pipeline');
  return pipeline;
}

export async function readPipeline(
  ctx: Context,
  jobId: string | null | undefined,
): Promise<PipelineRow | null> {
  if (jobId == null) return defaultPipeline(ctx);

  const job = await sharedJobs.load(ctx, jobId);
  return job && (await sharedJobs.allows(ctx, 'pipeline.read', jobId))
    ? pipelineOf(ctx, jobId)
    : null;
}

export function listPipelines(ctx: Context): Promise<PipelineRow[]> {
  return pipelines.list(ctx, {
    join: sql`left join hiring.shared_job job on job.id = pipeline.job_id`,
    where: [sql`job.id is null or job.status_key not like 'closed%'`],
    orderBy: sql`job.title nulls first`,
  });
}

export function entryStageKey({ steps: [first] }: Pick<PipelineRow, 'steps'>): string {
  if (!first) throw new Error('A pipeline has no stages');
  return first.stageKey;
}

const PIPELINES = 'pipelines';

/**
 * Keeps every pipeline as it is until the transaction ends, so that no application enters a stage
 * while it is being removed. Take it before locking an application.
 */
export async function holdPipelines(ctx: Context): Promise<void> {
  await shareTurn(ctx, PIPELINES);
}

/** Waits for the moves under way, and keeps out new ones. */
export async function lockPipelines(ctx: Context): Promise<void> {
  await takeTurns(ctx, PIPELINES);
}
