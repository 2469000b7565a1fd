import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, resource, type Row, sql } from '../../kit/index.ts';
import type { CodePage, DateOrder, ImportField } from '../generated.ts';

export const CandidateImport = defineEntity({
  name: 'CandidateImport',
  tableName: 'talent.candidate_import',
  properties: {
    ...created,
    createdById: column.uuid(),
    isDryRun: column.boolean(),
    uploadId: column.uuid(),
    archiveIds: column.array(),
    codePage: column.text().$type<CodePage>().nullable(),
    mapping: column.json<(ImportField | null)[]>(),
    dateOrder: column.text().$type<DateOrder>().nullable(),
    jobId: column.uuid().nullable(),
    addsCandidates: column.boolean(),
    asyncJobId: column.uuid().nullable(),
    rowCount: column.integer(),
    takenCount: column.integer().default(0),
    repeatCount: column.integer().default(0),
    refusedCount: column.integer().default(0),
    cvCount: column.integer().default(0),
    unmatchedCvCount: column.integer().default(0),
  },
});
export type CandidateImportRow = Row<typeof CandidateImport>;

export const candidateImports = resource({
  entity: CandidateImport,
  readBy: (ctx) => sql`candidate_import.created_by_id = ${ctx.actor.userId}`,
});

export function rowsDone({ takenCount, repeatCount, refusedCount }: CandidateImportRow): number {
  return takenCount + repeatCount + refusedCount;
}
