import { formalNames } from './given-names.ts';
import { words } from './text.ts';

/** One way to divide a name. A part that is missing is empty. */
export interface Reading {
  given: string;
  family: string;
  /** How plausible this division is, beside 1 for the obvious one. */
  plausibility: number;
}

export interface Name {
  usual: Reading;
  others: Reading[];
  /** The initial of a middle name, and "jr" or "sr": what tells a parent from their child. */
  middle: string;
  generation: string;
}

const MOST_WORDS = 6;
const TITLE = /^(mr|mrs|ms|miss|mx|dr|prof|sir|herr|frau|mme|ing|dipl)$/;
const DEGREE = /^(phd|mba|msc|bsc|md|cpa|cfa|pmp|esq|rn|nee)$/;
const GENERATION = /^(jr|jnr|sr|snr|ii|iii|iv)$/;
const PARTICLE = /^(van|von|der|den|de|del|della|di|da|dos|du|la|le|el|al|bin|st|mc|mac)$/;
const WRITTEN_FIRST =
  /^(nguyen|tran|pham|wang|zhang|chen|liu|li|yang|huang|zhao|wu|zhou|park|choi)$/;

const isKnownGiven = (word: string): boolean => formalNames(word).length > 0;

function nameWords(text: string): string[] {
  // Chinese and Korean names have no spaces, and the first character is the family name.
  const unspaced = /^([\p{Script=Han}\p{Script=Hangul}])([\p{Script=Han}\p{Script=Hangul}]+)$/u;
  const [before = '', ...after] = text.trim().replace(unspaced, '$1,$2').split(',');

  const [first = [], rest = []] = [before, after.join(' ')].map((part) =>
    words(part.replace(/ph\.d/i, 'phd')).filter(
      (word, index) => !(index === 0 && TITLE.test(word)) && !DEGREE.test(word),
    ),
  );
  return [...rest, ...first];
}

function isFamilyFirst(first: string, last: string): boolean {
  if (WRITTEN_FIRST.test(first)) return !WRITTEN_FIRST.test(last);

  return first.length > 1 && isKnownGiven(last) && !isKnownGiven(first);
}

export function readName(text: string | null | undefined): Name {
  const all = nameWords(text ?? '');
  const generation = (all.find((word) => GENERATION.test(word)) ?? '').replace('n', '');
  const parts = all.filter((word) => !GENERATION.test(word)).slice(0, MOST_WORDS);
  const [first = '', ...rest] = parts;
  const last = rest.at(-1) ?? '';
  const inner = rest.slice(0, -1);

  const forward = { given: first, family: last, plausibility: 1 };
  const backward = { given: last, family: first, plausibility: 1 };
  const reversed = last ? isFamilyFirst(first, last) : !isKnownGiven(first);
  const others = [{ ...(reversed ? forward : backward), plausibility: last ? 0.2 : 0.5 }];

  // A space may be a slip or belong inside either part: "Mary Ann Lee", "Jan de Vries".
  for (let cut = 1; inner.length > 0 && cut < parts.length; cut++) {
    const [head, tail] = [parts.slice(0, cut).join(''), parts.slice(cut).join('')];
    others.push({ given: head, family: tail, plausibility: 1 });
    others.push({ given: tail, family: head, plausibility: 0.2 });
  }

  // Or the whole may be one word, with the other part missing.
  if (parts.length === 2) {
    others.push({ given: parts.join(''), family: '', plausibility: 0.2 });
    others.push({ given: '', family: parts.join(''), plausibility: 0.2 });
  }

  // An inner word may be half of a double surname, or the name that someone goes by.
  for (const word of inner.filter((part) => part.length > 1 && !PARTICLE.test(part))) {
    others.push({ given: first, family: word, plausibility: 0.5 });
    others.push({ given: word, family: last, plausibility: 0.05 });
  }

  const middle = inner.find((word) => word.length === 1 || isKnownGiven(word))?.charAt(0) ?? '';
  return { usual: reversed ? backward : forward, others, middle, generation };
}
