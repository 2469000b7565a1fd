import { type Context, invalid, type ReferenceValue, referenceValues } from '../../kit/index.ts';
import type { QueryReferenceValuesArgs } from '../generated.ts';
import { VOCABULARIES } from './vocabularies.ts';

export async function listValues(
  ctx: Context,
  { vocabulary, includeInactive }: QueryReferenceValuesArgs,
): Promise<ReferenceValue[]> {
  // An empty answer would pass a misspelt name off as an empty list.
  const names = VOCABULARIES.map(({ key }) => key);
  if (!names.includes(vocabulary)) {
    const others = 'Stages and skills are read with "stages" and "vocabularySkills".';
    throw invalid('unknown_vocabulary', `The lists are ${names.join(', ')}. ${others}`);
  }

  const values = await referenceValues(ctx, vocabulary);
  return values.filter(({ isActive }) => isActive || includeInactive);
}
