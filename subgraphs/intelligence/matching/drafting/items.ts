import type { Span } from '../../../kit/contracts/cv.ts';
import type { Language } from '../text/common-words.ts';
import { tokenise } from '../text/tokens.ts';
import { findSkills } from '../vocabulary/find-skills.ts';
import type { Skill, Vocabulary } from '../vocabulary/vocabulary.ts';
import { bare, wordCount } from './labels.ts';

export interface Reader {
  vocabulary: Vocabulary;
  language: Language;
}

export function skillsIn(text: string, { vocabulary }: Reader): (Span & { skill: Skill })[] {
  const tokens = tokenise(text);
  return findSkills(text, tokens, vocabulary).map(({ skill, first, after }) => ({
    skill,
    start: tokens[first]?.start ?? 0,
    end: tokens[after - 1]?.end ?? 0,
  }));
}

/** The heart of a phrase, without the words that introduce it or say how much it is wanted. */
export const heartOf = (text: string, reader: Reader): string => bare(text, skillsIn(text, reader));

const JOINT =
  /[,、，:] ?(?:and )?| (?:and|und|et|y|i|и|ve|και|और|och|og|és|și|và|&|和|plus|including|as well as|sowie) /g;
const EXAMPLES = /\([^)]*\)|(?:such as|e\.g\.|like|(?:one|any)(?: or more)? of) .*/gi;
const ENDS_CHOICE = /^(?:[^,]+, )*(?:\S+ ){0,2}(?:or|oder|ou|o|или) /;

/** Splits a list at its commas and "and"s, but not inside brackets or a name like "health and safety". */
export function itemsOf(text: string, reader: Reader): string[] {
  const whole = [
    ...skillsIn(text, reader),
    ...Array.from(text.matchAll(EXAMPLES), ({ index, 0: it }) => ({
      start: index - 3,
      end: index + it.length,
    })),
  ];
  const items: string[] = [];
  let from = 0;

  for (const { index, 0: joint } of text.matchAll(JOINT)) {
    if (whole.some(({ start, end }) => start < index && index < end)) continue;
    const item = text.slice(from, index);

    // In "design and build bridges", the first word means nothing alone.
    const heart = heartOf(item, reader);
    const isHalf = /^\p{L}[\p{Ll}-]+$/u.test(heart) && skillsIn(item, reader).length === 0;
    if (
      isHalf &&
      from === 0 &&
      (joint.startsWith(' ') || /ing$|^(?:design|develop|build|plan|write)$/i.test(heart))
    )
      continue;

    items.push(item);
    from = index + joint.length;
  }
  items.push(text.slice(from));

  // "Java, Kotlin or Scala" is one choice.
  return items.reduceRight<string[]>((joined, item) => {
    const [next = '', ...rest] = joined;
    const isChoice =
      ENDS_CHOICE.test(next) &&
      text.includes(`${item}, ${next}`) &&
      wordCount(heartOf(item, reader)) <= 3;
    return isChoice ? [`${item}, ${next}`, ...rest] : [item, ...joined];
  }, []);
}
