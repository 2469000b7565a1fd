import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, resource, type Row, sql, versioned } from '../../../kit/index.ts';
import type { CapabilityKey } from './catalogue.ts';

export const AiCapability = defineEntity({
  name: 'AiCapability',
  tableName: 'intelligence.ai_capability',
  properties: {
    ...versioned,
    key: column.text().$type<CapabilityKey>(),
    isEnabled: column.boolean().default(true),
    promptVersionId: column.uuid(),
    providerId: column.uuid().nullable(),
    model: column.text().nullable(),
  },
});
export type AiCapabilityRow = Row<typeof AiCapability>;

export const capabilities = resource({ entity: AiCapability, readBy: 'ai.read_config' });

export const AiPromptVersion = defineEntity({
  name: 'AiPromptVersion',
  tableName: 'intelligence.ai_prompt_version',
  properties: {
    ...created,
    capabilityKey: column.text(),
    versionNo: column.integer(),
    text: column.text(),
    changeReason: column.text(),
    createdById: column.uuid().nullable(),
  },
});
export type AiPromptVersionRow = Row<typeof AiPromptVersion>;

export const promptVersions = resource({ entity: AiPromptVersion, readBy: 'ai.read_config' });

export const promptVersionsOf = promptVersions.listBy('capabilityKey', sql`version_no desc`);

export const AiQuota = defineEntity({
  name: 'AiQuota',
  tableName: 'intelligence.ai_quota',
  properties: {
    ...versioned,
    dailyRunsPerPerson: column.integer(),
    monthlyBudgetUsd: column.integer(),
  },
});
export type AiQuotaRow = Row<typeof AiQuota>;

export const quotas = resource({ entity: AiQuota, readBy: 'ai.read_config' });
