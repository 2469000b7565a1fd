import { defineEntity } from '@mikro-orm/postgresql';
import { column, resource, type Row, versioned } from '../../kit/index.ts';
import type { RetentionCover } from '../generated.ts';

export const RetentionRule = defineEntity({
  name: 'RetentionRule',
  tableName: 'compliance.retention_rule',
  properties: {
    ...versioned,
    covers: column.text().$type<RetentionCover>(),
    jurisdictionKey: column.text().nullable(),
    months: column.integer(),
  },
});
export type RetentionRuleRow = Row<typeof RetentionRule>;

export const retentionRules = resource({ entity: RetentionRule, readBy: 'privacy.read' });
