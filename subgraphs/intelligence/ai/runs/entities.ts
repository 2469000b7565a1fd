import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, resource, type Row } from '../../../kit/index.ts';
import type { AiRunStatus, AiVerdict } from '../../generated.ts';
import type { CapabilityKey } from '../capabilities/catalogue.ts';
import type { FailureCode } from './failures.ts';

export const AiRun = defineEntity({
  name: 'AiRun',
  tableName: 'intelligence.ai_run',
  properties: {
    ...created,
    capabilityKey: column.text().$type<CapabilityKey | 'connection_test'>(),
    status: column.text().$type<AiRunStatus>(),
    failureCode: column.text().$type<FailureCode>().nullable(),
    actorId: column.uuid(),
    requestId: column.text(),
    providerId: column.uuid().nullable(),
    providerName: column.text().nullable(),
    model: column.text().nullable(),
    modelVersion: column.text().nullable(),
    promptVersionId: column.uuid().nullable(),
    inputTokens: column.integer().default(0),
    outputTokens: column.integer().default(0),
    costUsd: column.text().default('0'),
    latencyMs: column.integer().nullable(),
    overdueAt: column.datetime().nullable(),
  },
});
export type AiRunRow = Row<typeof AiRun>;

export const runs = resource({ entity: AiRun, readBy: 'ai.read_runs' });

export const AiRunReview = defineEntity({
  name: 'AiRunReview',
  tableName: 'intelligence.ai_run_review',
  properties: {
    ...created,
    runId: column.uuid(),
    applicationId: column.uuid().nullable(),
    verdict: column.text().$type<AiVerdict>(),
    note: column.text().nullable(),
    reviewerId: column.uuid(),
  },
});
export type AiRunReviewRow = Row<typeof AiRunReview>;

export const reviews = resource({ entity: AiRunReview, readBy: 'ai.read_runs' });
