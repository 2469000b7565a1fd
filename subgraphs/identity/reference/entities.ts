import { defineEntity } from '@mikro-orm/postgresql';
import type { Capacity } from '../../kit/contracts/access.ts';
import { column, resource, type Row, sql, versioned } from '../../kit/index.ts';

export const ListEntry = defineEntity({
  name: 'ListEntry',
  tableName: 'identity.reference_value',
  properties: {
    ...versioned,
    vocabulary: column.text(),
    key: column.text(),
    label: column.text(),
    orderIndex: column.integer(),
    isActive: column.boolean().default(true),
    attributes: column.json<{
      coolingOffDays?: number | null;
      capacity?: Capacity;
      isTerminal?: boolean;
    }>(),
  },
});
export type ListEntryRow = Row<typeof ListEntry>;

export const listEntries = resource({ entity: ListEntry, readBy: () => sql`true` });

export const entriesOf = listEntries.listBy('vocabulary', sql`order_index, label`);
