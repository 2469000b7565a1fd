import { defineEntity } from '@mikro-orm/postgresql';
import {
  allOf,
  column,
  type Context,
  created,
  identified,
  jobInScope,
  type Permission,
  poolInScope,
  resource,
  type Row,
  sharedCandidates,
  sql,
} from '../../kit/index.ts';
import type { ScoreBand, ScoreExplanation } from '../generated.ts';

const TalentPool = defineEntity({
  name: 'TalentPool',
  tableName: 'talent.shared_pool',
  properties: { ...identified, isArchived: column.boolean() },
});
export type TalentPoolRow = Row<typeof TalentPool>;

export const sharedPools = resource({
  entity: TalentPool,
  readBy: 'pool.read',
  scope: (ctx, permission) => poolInScope(ctx, permission, sql`shared_pool.id`),
});

export const Rematch = defineEntity({
  name: 'Rematch',
  tableName: 'intelligence.rematch',
  properties: {
    ...created,
    talentPoolId: column.uuid(),
    jobId: column.uuid(),
    jobVersionId: column.uuid(),
    configVersionId: column.uuid(),
    vocabularyRevisionId: column.uuid(),
    resultLimit: column.integer(),
    requestedById: column.uuid(),
    isCutShort: column.boolean().default(false),
    finishedAt: column.datetime().nullable(),
  },
});
export type RematchRow = Row<typeof Rematch>;

export const rematches = resource({
  entity: Rematch,
  readBy: (ctx) =>
    allOf(
      poolInScope(ctx, 'pool.read', sql`rematch.talent_pool_id`),
      jobInScope(ctx, 'scoring.read', sql`rematch.job_id`),
    ),
});

export interface CandidateMatchRow {
  /** `RUN:CANDIDATE`, with the job's id where no run is stored. */
  id: string;
  candidateId: string;
  documentId: string;
  overall: number;
  band: ScoreBand;
  explanation: ScoreExplanation;
}

/** A match's guarded fields follow the candidate's. */
export const matches = {
  type: 'CandidateMatch',
  load: async (): Promise<null> => null,
  allows: (ctx: Context, permission: Permission, id: string): Promise<boolean> =>
    sharedCandidates.allows(ctx, permission, id.slice(id.indexOf(':') + 1)),
};
