import { ENTRY_LABELS, type EntryLabel } from '../words/labels.ts';
import { keyOf } from '../words/vocabulary.ts';
import { isPlace, organisationScore, titleScore } from './phrase-kinds.ts';

export function labelNamed(text: string): EntryLabel | undefined {
  const key = keyOf(text);
  return ENTRY_LABELS.find(([, names]) => names.has(key))?.[0];
}

/** Without a colon the same words may be a template's stand-ins, as in `Company - Location`. */
export function labelsNextCell(kind: EntryLabel, label: string, rest: string): boolean {
  const value = /^(?:\t+| [-–] )([^\t,]*)/.exec(rest)?.[1];
  if (value === undefined) return false;
  if (kind === 'aside' || label.length > 20) return true;
  if (
    value === '' ||
    isPlace(value) ||
    labelNamed(value) ||
    /city|location|name/i.test(value + label)
  )
    return false;

  return kind === 'title'
    ? organisationScore(value) < 4
    : kind === 'employer' && titleScore(value) === 0;
}
