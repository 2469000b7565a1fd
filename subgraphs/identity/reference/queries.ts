import { type Context, invalid, sql } from '../../kit/index.ts';
import type { QueryReferenceValuesArgs } from '../generated.ts';
import { entriesOf, type ListEntryRow } from './entities.ts';
import { BUNDLED, type VocabularyRow } from './vocabularies.ts';

export async function listValues(
  ctx: Context,
  { vocabulary, includeInactive }: QueryReferenceValuesArgs,
): Promise<ListEntryRow[]> {
  // An empty answer would pass a misspelt name off as an empty list.
  const list = BUNDLED.find(({ key }) => key === vocabulary);
  if (!list) {
    const names = BUNDLED.map(({ key }) => key);
    throw invalid('unknown_vocabulary', `The lists are ${names.join(', ')}.`);
  }

  const entries = await readList(ctx, list);
  return entries.filter(({ isActive }) => isActive || includeInactive);
}

export function readList(ctx: Context, { key, view }: VocabularyRow): Promise<ListEntryRow[]> {
  if (!view) return entriesOf(ctx, key);

  return ctx.db.query(sql`
    select id, version, key, label, order_index, is_active,
      jsonb_build_object('isTerminal', to_jsonb(entry) -> 'is_terminal') as attributes
    from ${view} entry order by order_index, label`);
}
