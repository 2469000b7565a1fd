import { z } from 'zod';
import { command, type Context, line, refuse, sql, validate } from '../../kit/index.ts';
import type { ListEntryUpdateInput } from '../generated.ts';
import { takeTurn } from '../organisation/listed.ts';
import { coolingOffIn } from './attributes.ts';
import { entriesOf, listEntries, ListEntry, type ListEntryRow } from './entities.ts';
import { isRequired, requireVocabulary } from './vocabularies.ts';

export const updateEntry = command(async (ctx, input: ListEntryUpdateInput) => {
  await takeTurn(ctx);
  const was = await listEntries.lock(ctx, input.listEntryId, 'listEntryId', input.expectedVersion);
  requireVocabulary(was.vocabulary, 'listEntryId');
  if (was.isActive && input.isActive === false) await refuseIfNeeded(ctx, was);

  const fields = z.object({
    label: line(100).optional(),
    isActive: z.boolean().optional(),
    coolingOffDays: coolingOffIn(was.vocabulary),
  });
  const { coolingOffDays = was.attributes.coolingOffDays, ...changes } = validate(fields, input);

  const attributes = { ...was.attributes, coolingOffDays: coolingOffDays ?? undefined };
  await ctx.db.update(ListEntry, { id: was.id }, { ...changes, attributes });
  return { listEntryId: was.id };
});

async function refuseIfNeeded(ctx: Context, entry: ListEntryRow): Promise<void> {
  const { vocabulary, key } = entry;
  if (isRequired(entry)) {
    refuse('entry_required', 'TalentFlow itself uses this entry. You can rename it instead.');
  }
  if ((await entriesOf(ctx, vocabulary)).filter(({ isActive }) => isActive).length === 1) {
    refuse('last_active_entry', 'A list needs one entry to choose. Add another first.');
  }

  const uses = await ctx.db.query(sql`
    select from identity.workspace where ('currency', default_currency_code) = (${vocabulary}, ${key})
    union all
    select from identity.location where is_active and (${vocabulary}, ${key})
      in (('currency', default_currency_code), ('jurisdiction', jurisdiction_key))`);
  if (uses.length > 0) {
    refuse(
      'entry_in_use',
      'The company or one of its locations is set to this. Change that first.',
    );
  }
}
