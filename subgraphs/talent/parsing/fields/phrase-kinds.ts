import {
  DEGREE_WORDS,
  LEADING_FORMS,
  LEGAL_FORMS,
  ORGANISATION_WORDS,
  SCHOOL_WORD,
  SUBJECT_WORDS,
} from '../words/organisations.ts';
import { PLACES, REGION_CODES } from '../words/places.ts';
import { OPENING_VERBS, SENIORITY_WORDS, TITLE_ENDING, TITLE_WORDS } from '../words/titles.ts';
import { keyOf, wordsOf } from '../words/vocabulary.ts';

const undotted = (text: string) => wordsOf(text.replaceAll('.', ''));
const isTitleWord = (word: string) => TITLE_WORDS.has(word) || TITLE_ENDING.test(word);

/** From 0 to 3: how much the phrase reads like a job title. */
export function titleScore(text: string): number {
  const words = wordsOf(text);
  const isSenior = words.some((word) => SENIORITY_WORDS.has(word));
  if (!words.some(isTitleWord)) return isSenior ? 1 : 0;

  return isSenior || isTitleWord(words.at(-1) ?? '') ? 3 : 2;
}

/** From 0 to 4: how much the phrase reads like the name of an organisation. */
export function organisationScore(text: string): number {
  const words = undotted(text);
  const last = words.at(-1) ?? '';

  if (words.length > 1 && (LEGAL_FORMS.has(last) || LEADING_FORMS.has(words[0] ?? ''))) return 4;
  if (ORGANISATION_WORDS.has(last) || SCHOOL_WORD.test(last)) return 2;
  if (isSchool(text) || ORGANISATION_WORDS.has(words[0] ?? '')) return 1.5;
  return words.some((word) => ORGANISATION_WORDS.has(word)) ? 1 : 0;
}

export const isLegalForm = (text: string): boolean =>
  LEGAL_FORMS.has(undotted(text.split(' ', 1)[0] ?? '').join('')) && !REGION_CODES.has(text.trim());

/** The German `mit` is not the institute: short names count only in capitals. */
export const isSchool = (text: string): boolean =>
  /sixth form/i.test(text) ||
  wordsOf(text.replaceAll(/(?<!\p{L})\p{L}\p{Ll}{1,2}(?!\p{L})/gu, ' ')).some((word) =>
    SCHOOL_WORD.test(word),
  );

export const isDegree = (text: string): boolean =>
  !REGION_CODES.has(text) &&
  (/^[BM]\. ?[A-Z]|(?<= )[BM]\.[A-Z][a-z]{0,3}\. in /.test(text) ||
    undotted(text)
      .slice(0, 5)
      .some((word) => DEGREE_WORDS.has(word)));

/** A field of study or of work, such as `Computer Science`. */
export function isSubject(text: string): boolean {
  const words = wordsOf(text);
  return words.filter((word) => SUBJECT_WORDS.has(word)).length >= words.length / 2;
}

/** A known city, region or country, with or without a postal code. */
export function isPlace(text: string): boolean {
  const name = text.replaceAll(/\d{4,6}(?:-\d{4})?|\./g, '').trim();
  return (
    /^Greater .{3,30} Area$|(?:Bay|Metropolitan) Area$/.test(name) ||
    REGION_CODES.has(name) ||
    PLACES.has(keyOf(name))
  );
}

/** Whether the text describes something, rather than naming it. */
export function isProse(text: string): boolean {
  const words = text.split(' ').filter((word) => /\p{L}/u.test(word));
  const lowerCase = words.filter((word) => /^\p{Ll}{3}/u.test(word)).length;
  const first = wordsOf(words[0] ?? '')[0] ?? '';
  const opensWithVerb = OPENING_VERBS.has(first) || /^[a-z]{3,}ed$/.test(first);

  if (words.length > 18) return true;
  if (/\p{Ll}{3}[.!;]$/u.test(text) && lowerCase > 0) return true;
  if (opensWithVerb && lowerCase > 0 && !isTitleWord(keyOf(words.at(-1) ?? ''))) return true;
  return (
    lowerCase >= 5 ||
    (lowerCase >= 2 &&
      /^\p{Ll}/u.test(text) &&
      !/^(at|bei|chez|en) \p{Lu}/u.test(text) &&
      words.length > 4)
  );
}
