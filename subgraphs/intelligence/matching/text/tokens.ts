import type { Span } from '../../../kit/contracts/cv.ts';
import { type Word, wordOf } from './words.ts';

export interface Token extends Span {
  word: Word;
  /** Tokens of one sentence or bullet share this number. */
  clause: number;
  /** No punctuation parts it from the token before, so the two can form a phrase. */
  isJoined: boolean;
}

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}ー`;
// These write "in" and "and" onto the front of a word, also of a Latin one such as "Java".
const PREFIXING = String.raw`\p{Script=Hebrew}\p{Script=Arabic}`;
const LETTER = String.raw`(?:[a-zA-Z0-9]|(?![${UNSPACED}${PREFIXING}])[\p{L}\p{M}\p{N}])`;
const TOKEN = new RegExp(
  String.raw`${LETTER}+(?:&[A-Z](?![a-z])|\+\+|#|(?<=\b[A-Z])\+)?|\.(?:NET|[Nn]et)\b|([${UNSPACED}]+)|(?:(?=[\p{L}\p{N}])[${PREFIXING}][\p{M}ـ]*)+`,
  'gu',
);

// A line that goes on in lower case is a wrapped sentence.
const ENDS_CLAUSE = /[;•·▪●。；!?]|\.\s|\n(?![ \t]*\p{Ll})/u;
const JOINS = /^(?:\s*(?:[&/]\s*)?|[-‐‑.'’])$/;

/** Splits text into words, leaving out those that touch an `omitted` span (sorted by start). */
export function tokenise(text: string, omitted: Span[] = []): Token[] {
  const tokens: Token[] = [];
  let clause = 0;
  let previousEnd = 0;
  let nextOmitted = 0;
  let followsOmitted = true;

  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const start = match.index;
    const end = TOKEN.lastIndex;

    let isJoined = start === previousEnd + 1 && text.charCodeAt(previousEnd) === 32;
    if (!isJoined) {
      if (ENDS_CLAUSE.test(text.slice(previousEnd, start + 1))) clause += 1;
      else isJoined = JOINS.test(text.slice(previousEnd, start));
    }
    previousEnd = end;

    while ((omitted[nextOmitted]?.end ?? Infinity) <= start) nextOmitted += 1;
    if ((omitted[nextOmitted]?.start ?? Infinity) < end) {
      followsOmitted = true;
      continue;
    }
    isJoined &&= !followsOmitted;
    followsOmitted = false;

    if (!match[1]) {
      tokens.push({ start, end, word: wordOf(match[0]), clause, isJoined });
      continue;
    }

    // Scripts without spaces are compared by overlapping pairs of characters, which needs no dictionary.
    for (let at = start; at < Math.max(start + 1, end - 1); at += 1) {
      const pairEnd = Math.min(at + 2, end);
      const word = wordOf(text.slice(at, pairEnd));
      tokens.push({ start: at, end: pairEnd, word, clause, isJoined: isJoined || at > start });
    }
  }
  return tokens;
}
