import anyAscii from 'any-ascii';
import { CONFIDENT, type ParsedCv } from '../../kit/contracts/cv.ts';
import type { Corrections } from '../documents/corrections.ts';

/** In Latin letters, so that a name can be compared across scripts. */
export const wordsOf = (text = ''): string[] =>
  anyAscii(text)
    .toLowerCase()
    .match(/[a-z]{2,}/g) ?? [];

/** People change their names and their addresses, so only a CV that shares neither counts. */
export function namesAnother(cv: ParsedCv, { name, emails = [] }: Corrections): boolean {
  if (!cv.name || cv.name.confidence < CONFIDENT) return false;

  const [words, addresses] = [wordsOf(name), emails.map((one) => one.toLowerCase())];
  return (
    !wordsOf(cv.name.value).some((word) => words.includes(word)) &&
    !cv.emails.some(({ value }) => addresses.includes(value.toLowerCase()))
  );
}
