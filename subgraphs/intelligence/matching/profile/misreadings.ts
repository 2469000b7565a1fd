import type { Token } from '../text/tokens.ts';
import { type Word, wordOf } from '../text/words.ts';

/** What OCR reads, and what may have been printed. In many fonts I and l are the same stroke. */
const LOOK_ALIKES = 'l:I I:l 1:I 1:l l:i i:l 0:O O:0 O:Q 5:S rn:m m:rn h:n n:h'
  .split(' ')
  .map((pair) => pair.split(':'));

/** Small words are too often a letter away from one another: "Al" is mended, "ill" is not. */
const MENDABLE = /^(?=.*\p{L})(?:.{5,20}|.{0,3}\p{Lu}.{0,3})$/u;

function* readingsOf(written: string): Generator<Word> {
  for (const [read = '', printed = ''] of LOOK_ALIKES) {
    for (let at = written.indexOf(read); at >= 0; at = written.indexOf(read, at + 1)) {
      yield wordOf(written.slice(0, at) + printed + written.slice(at + read.length));
    }
  }
}

/** Takes "Power Bl" for "Power BI": a word that means nothing, and is one look-alike from one that does. */
export function mendMisreadings(
  text: string,
  tokens: Token[],
  isKnown: (word: Word) => boolean,
): Token[] {
  return tokens.map((token) => {
    const written = text.slice(token.start, token.end);
    if (isKnown(token.word) || !MENDABLE.test(written)) return token;

    const word = [...readingsOf(written)].find(isKnown);
    return word ? { ...token, word } : token;
  });
}
