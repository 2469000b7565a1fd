import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, resource, type Row } from '../../../kit/index.ts';

export const AssessmentProvider = defineEntity({
  name: 'AssessmentProvider',
  tableName: 'hiring.assessment_provider',
  properties: {
    ...created,
    key: column.text(),
    name: column.text(),
    isEnabled: column.boolean().default(true),
    sealedSecret: column.text(),
    sealedOldSecret: column.text().nullable(),
    oldSecretExpiresAt: column.datetime().nullable(),
  },
});
export type AssessmentProviderRow = Row<typeof AssessmentProvider>;

export const providers = resource({ entity: AssessmentProvider, readBy: 'assessment.read' });
