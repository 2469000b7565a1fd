import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import { HEADING_FILLERS, HEADING_PHRASES, HEADING_WORDS } from '../words/headings.ts';
import { keyOf, wordsOf } from '../words/vocabulary.ts';

export type SectionKind = ParsedCv['sections'][number]['kind'];

/** The first kind that lists a word keeps it. */
const byEntry = (lists: readonly (readonly [SectionKind, Set<string>])[]) =>
  new Map(
    lists.toReversed().flatMap(([kind, entries]) => [...entries].map((entry) => [entry, kind])),
  );

const KIND_OF_WORD = byEntry(HEADING_WORDS);
const KIND_OF_PHRASE = byEntry(HEADING_PHRASES);
/** `Experience (5 years)`, `Опыт работы — 6 лет 2 месяца` */
const ASIDE = /\([^()]*\)$| [—–-] ?\d\d? \p{L}+(?: \d\d? \p{L}+)?$/u;

/** The kind of section that the text would head, if every word of it is a heading's word. */
export function headingKind(text: string): SectionKind | undefined {
  if (text.length > 60 || /\d\d\d|@/.test(text)) return undefined;

  const words = wordsOf(text.replace(ASIDE, '')).filter((word) => !/^\d+$/.test(word));
  const key = words.join('');
  const phrase =
    KIND_OF_PHRASE.get(key) ??
    (text.includes('&') ? KIND_OF_PHRASE.get(keyOf(text.replace('&', 'and'))) : undefined);
  if (phrase) return phrase;

  const isKnown = words.every((word) => KIND_OF_WORD.has(word) || HEADING_FILLERS.has(word));
  return isKnown ? looseHeadingKind(text) : KIND_OF_WORD.get(key);
}

/** For a line that is already known to be a heading: any telling word will do. */
export function looseHeadingKind(text: string): SectionKind | undefined {
  const kinds = text.split(/[&/,]| (?:and|und|et|y) /i).flatMap((part) => {
    const words = wordsOf(part);
    const found = HEADING_WORDS.find(([, known]) => words.some((word) => known.has(word)))?.[0];
    // `Project Management Experience` is a career, and `Project Experience` a list of projects.
    return found === 'projects' && /management experience/i.test(part) ? 'work' : (found ?? []);
  });

  // The first part says what comes first, but schools must not be lost under `Training and Education`.
  return kinds[0] === 'certifications' && kinds[1] === 'education' ? kinds[1] : kinds[0];
}
