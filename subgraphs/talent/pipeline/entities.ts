import { defineEntity } from '@mikro-orm/postgresql';
import {
  column,
  jobInScope,
  type Permission,
  resource,
  type Row,
  sql,
  versioned,
} from '../../kit/index.ts';
import type { StageColour } from '../generated.ts';

export const Stage = defineEntity({
  name: 'Stage',
  tableName: 'talent.stage',
  properties: {
    ...versioned,
    key: column.text(),
    label: column.text(),
    orderIndex: column.integer(),
    isTerminal: column.boolean(),
    colour: column.text().$type<StageColour>(),
    jobFamilyKey: column.text().nullable(),
    isActive: column.boolean().default(true),
  },
});
export type StageRow = Row<typeof Stage>;

export const stages = resource({ entity: Stage, readBy: () => sql`true` });

export interface PipelineStepRow {
  stageKey: string;
  slaDays?: number | null;
  wipLimit?: number | null;
}

export interface TransitionRuleRow {
  /** Absent for a rule on moves from any stage. */
  fromStageKey?: string | null;
  toStageKey: string;
  isAllowed: boolean;
  requiredPermission?: Permission | null;
  requiresReason: boolean;
  requiresScorecard: boolean;
  autoNotifyTemplateKey?: string | null;
}

export const Pipeline = defineEntity({
  name: 'Pipeline',
  tableName: 'talent.pipeline',
  properties: {
    ...versioned,
    jobId: column.uuid().nullable(),
    steps: column.json<PipelineStepRow[]>(),
    rules: column.json<TransitionRuleRow[]>(),
  },
});
export type PipelineRow = Row<typeof Pipeline>;

export const pipelines = resource({
  entity: Pipeline,
  readBy: (ctx) =>
    sql`pipeline.job_id is null or ${jobInScope(ctx, 'pipeline.read', sql`pipeline.job_id`)}`,
});
