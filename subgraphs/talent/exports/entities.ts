import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, resource, type Row, sql } from '../../kit/index.ts';
import type { CandidateExportFormat } from '../generated.ts';
import type { Criteria } from '../search/search.ts';

export const CandidateExport = defineEntity({
  name: 'CandidateExport',
  tableName: 'talent.candidate_export',
  properties: {
    ...created,
    format: column.text().$type<CandidateExportFormat>(),
    criteria: column.json<Criteria>().nullable(),
    requestedById: column.uuid(),
    asyncJobId: column.uuid().nullable(),
    fileId: column.uuid().nullable(),
    rowCount: column.integer().nullable(),
  },
});
export type CandidateExportRow = Row<typeof CandidateExport>;

/** A file holds what one person may read, so it is for that person alone. */
export const candidateExports = resource({
  entity: CandidateExport,
  readBy: (ctx) => sql`candidate_export.requested_by_id = ${ctx.actor.userId}
    and candidate_export.created_at > now() - interval '24 hours'`,
});
