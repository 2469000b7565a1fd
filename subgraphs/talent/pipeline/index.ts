import { type Feature, referenceValue } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { readBoard } from './board.ts';
import { deleteStage } from './delete-stage.ts';
import { createStage, updateStage } from './edit-stages.ts';
import { pipelines, stages } from './entities.ts';
import { metricsOf } from './metrics.ts';
import { allStages, listPipelines, readPipeline, stageOf } from './queries.ts';
import { remapStages } from './remap-stages.ts';
import { allowedMoves } from './rules.ts';
import { resetPipeline, savePipeline } from './save-pipeline.ts';
import { countsOf, summaryOf } from './summary.ts';

export const pipelineFeature: Feature<Resolvers> = {
  resources: [stages, pipelines],
  workers: [remapStages],

  resolvers: {
    Query: {
      stages: (_, __, ctx) => allStages(ctx),
      pipeline: (_, { jobId }, ctx) => readPipeline(ctx, jobId),
      pipelines: (_, __, ctx) => listPipelines(ctx),
      board: (_, args, ctx) => readBoard(ctx, args),
      pipelineMetrics: (_, { jobId }, ctx) => metricsOf(ctx, jobId),
    },
    Mutation: {
      stageCreate: createStage,
      stageUpdate: updateStage,
      stageDelete: deleteStage,
      pipelineSave: savePipeline,
      pipelineReset: resetPipeline,
    },
    Job: {
      pipelineSummary: (job, _, ctx) => summaryOf(ctx, job.id),
      applicationCounts: (job, _, ctx) => countsOf(ctx, job.id),
    },
    Pipeline: {
      transitions: async (pipeline, _, ctx) => allowedMoves(pipeline, await allStages(ctx)),
    },
    Stage: {
      jobFamily: ({ jobFamilyKey: key }, _, ctx) =>
        key ? referenceValue(ctx, 'job_family', key) : null,
    },
    PipelineStep: { stage: (step, _, ctx) => stageOf(ctx, step.stageKey) },
    StageSummary: { stage: (column, _, ctx) => stageOf(ctx, column.stageKey) },
    BoardColumn: { stage: (column, _, ctx) => stageOf(ctx, column.stageKey) },
    StageMetrics: { stage: (column, _, ctx) => stageOf(ctx, column.stageKey) },
    TransitionRule: {
      fromStage: ({ fromStageKey }, _, ctx) => (fromStageKey ? stageOf(ctx, fromStageKey) : null),
      toStage: (rule, _, ctx) => stageOf(ctx, rule.toStageKey),
    },
  },

  constraints: {
    stage_key_unique: { path: 'key', code: 'key_taken', message: 'A stage has this key already.' },
  },
};
