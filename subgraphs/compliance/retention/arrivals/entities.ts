import { defineEntity } from '@mikro-orm/postgresql';
import { column, identified, resource, type Row } from '../../../kit/index.ts';
import type { ErasureReceiptLine } from '../../generated.ts';

export const ArrivalPurge = defineEntity({
  name: 'ArrivalPurge',
  tableName: 'compliance.arrival_purge',
  properties: {
    ...identified,
    intakeIds: column.array(),
    requestedById: column.uuid(),
    requestedAt: column.datetime().defaultRaw('now()'),
    asyncJobId: column.uuid().nullable(),
    receipt: column.json<ErasureReceiptLine[]>().defaultRaw('default'),
    erasedCount: column.integer().nullable(),
    completedAt: column.datetime().nullable(),
  },
});
export type ArrivalPurgeRow = Row<typeof ArrivalPurge>;

export const arrivalPurges = resource({ entity: ArrivalPurge, readBy: 'privacy.read' });
