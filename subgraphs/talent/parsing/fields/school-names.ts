// Finds where a school's name begins and ends, when no separator parts it from the words around it.
import { NOT_SCHOOLS } from '../words/organisations.ts';
import { REGION_CODES } from '../words/places.ts';
import { wordsOf } from '../words/vocabulary.ts';
import { isDegree, isSchool, isSubject } from './phrase-kinds.ts';
import { partOf, type Phrase } from './phrases.ts';

const LEAVING =
  /^(?:high|secondary) school(?: (?:\S+ )?(?:diploma|certificate|degree|graduate)|$)/i;
const LEADS_TO_SCHOOL = /(?:^| )(?:from|at|attended|an der|am|à|en la|por la)$/i;
const OPENS_NAME = /^(?:of|for|de|des|di|del|für|zu)$/i;
const AFTER_NAME =
  /^(?:c?gpa|expected|anticipated|graduat(?:ed|ion|ing)|class of|major|completed)\b/i;
const PROSE_AFTER_NAME = /^(?:in|with|where|and|during|from|to)$/;

/** Whether the text is a school's name, and not that of a club, a prize or a subject in one. */
export function namesSchool(text: string): boolean {
  const isSubjectOrClub =
    (NOT_SCHOOLS.has(wordsOf(text).at(-1) ?? '') && !/\b(?:of|for) \S+$/i.test(text)) ||
    /school education$/i.test(text);
  return (
    isSchool(text) && !isSubjectOrClub && !LEAVING.test(text) && !/[“”"]|^member\b/i.test(text)
  );
}

/** Cuts `BSc Physics Eastmere University GPA 3.9` into the school and what stands on each side of it. */
export function splitAtSchool(phrase: Phrase, next: Phrase | undefined): Phrase[] {
  if (!isSchool(phrase.text)) return [phrase];

  const found = [...phrase.text.matchAll(/(?:l['’])|\S+/g)];
  const words = found.map(([word]) => word);
  const isLeaving = (index: number) =>
    index > 0 &&
    LEAVING.test(words.slice(index - 1).join(' ')) &&
    (index === 1 || index < words.length - 1);
  const at = words.findIndex((word, index) => isSchool(word) && !isLeaving(index));
  if (at < 0) return [phrase];

  const isBeforeState =
    next?.after === 'comma' && REGION_CODES.has(next.text) && !next.text.startsWith('U');
  const offsetOf = (index: number) => found[index]?.index ?? phrase.text.length;
  const [from, to] = [offsetOf(nameStart(words, at)), offsetOf(nameEnd(words, at, isBeforeState))];

  const rest = { ...partOf(phrase, to), after: 'gap' } as const;
  return [partOf(phrase, 0, from), partOf(phrase, from, to), rest].filter(({ text }) => text);
}

function nameStart(words: string[], at: number): number {
  const upTo = (index: number) => words.slice(0, index).join(' ');
  const lead = words.findLastIndex((_, index) => index <= at && LEADS_TO_SCHOOL.test(upTo(index)));
  if (lead > 0) return /^(?:the|l['’])$/.test(words[lead] ?? '') ? lead + 1 : lead;

  const degree = words.slice(0, at).findLastIndex((word) => isDegree(word));
  // The words before `Business School` are its name, but those before `University of` are not.
  const own = OPENS_NAME.test(words[at + 1] ?? '')
    ? at
    : words.slice(0, at).findLastIndex((word) => !isSubject(word));
  if (degree < 0 && !isSubject(words[0] ?? '')) return 0;

  const isOfDegree = (word: string, index: number) =>
    index === degree ||
    isSubject(word) ||
    (degree >= 0 && /^(?:in|of)$/.test(words[index - 1] ?? ''));
  const last = words.slice(0, Math.max(own, degree + 1)).findLastIndex(isOfDegree);
  // With no degree before it, a subject opens the name itself: `English Martyrs School`.
  return degree < 0 && !/^univ/i.test(words[at] ?? '') ? 0 : last + 1;
}

function nameEnd(words: string[], at: number, isBeforeState: boolean): number {
  const rest = (index: number) => words.slice(index).join(' ');
  const isWhole = at > 0 && /^(?:university|college)$/i.test(words[at] ?? '');
  const next = words[at + 1] ?? '';
  if (
    isWhole &&
    /^\p{Lu}/u.test(next) &&
    !isSchool(rest(at + 1)) &&
    (isBeforeState || isSubject(next))
  )
    return at + 1;

  const end = words.findIndex(
    (word, index) =>
      index > at &&
      ((isDegree(word) && !/^(?:and|of|for|&)$/.test(words[index - 1] ?? '')) ||
        AFTER_NAME.test(rest(index)) ||
        (PROSE_AFTER_NAME.test(word) && !/^(?:the )?\p{Lu}/u.test(rest(index + 1)))),
  );
  return end < 0 ? words.length : end;
}
