import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, type Row } from '../../../kit/index.ts';
import type { AssessmentResultSource, AssessmentSectionScore } from '../../generated.ts';

export const AssessmentResult = defineEntity({
  name: 'AssessmentResult',
  tableName: 'hiring.assessment_result',
  properties: {
    ...created,
    assessmentId: column.uuid(),
    applicationId: column.uuid(),
    revisionNo: column.integer(),
    source: column.text().$type<AssessmentResultSource>(),
    rawScore: column.double().$type<number>(),
    maxScore: column.double().$type<number>(),
    percentage: column.double().$type<number>(),
    passed: column.boolean(),
    sectionScores: column.json<AssessmentSectionScore[]>(),
    comment: column.text().nullable(),
    correctionReason: column.text().nullable(),
    providerRef: column.text().nullable(),
    completedAt: column.datetime(),
    timeTakenMinutes: column.integer().nullable(),
    evidenceDocumentId: column.uuid().nullable(),
    recordedById: column.uuid().nullable(),
  },
});
export type AssessmentResultRow = Row<typeof AssessmentResult>;
