import { z } from 'zod';
import { command, line, money, refuse, stableKey, validate } from '../../kit/index.ts';
import type { ListEntryCreateInput } from '../generated.ts';
import { keyAmong, takeTurn } from '../organisation/listed.ts';
import { capacityIn, coolingOffIn } from './attributes.ts';
import { entriesOf, ListEntry } from './entities.ts';
import { requireVocabulary } from './vocabularies.ts';

const currencyCode = z.string().trim().toUpperCase().pipe(money.shape.currencyCode);

export const createEntry = command(async (ctx, input: ListEntryCreateInput) => {
  const { key: vocabulary, isFixed } = requireVocabulary(input.vocabulary, 'vocabulary');
  if (isFixed) refuse('list_fixed', 'Nothing can be added to this list.');

  const fields = z.object({
    key: vocabulary === 'currency' ? currencyCode : stableKey.nullish(),
    label: line(100),
    coolingOffDays: coolingOffIn(vocabulary),
    capacity: capacityIn(vocabulary),
  });
  const { coolingOffDays, capacity, ...names } = validate(fields, input);

  await takeTurn(ctx);
  const others = await entriesOf(ctx, vocabulary);
  const entry = await ctx.db.insert(ListEntry, {
    vocabulary,
    key: keyAmong(others, names),
    label: names.label,
    orderIndex: (others.at(-1)?.orderIndex ?? 0) + 1,
    attributes: { coolingOffDays, capacity: capacity ?? undefined },
  });
  return { listEntryId: entry.id };
});
