/** Most phrases have no accents, and for those the Unicode tables cost several times the work. */
export const isPlain = (text: string): boolean => !/[^\t -~–—•’]/.test(text);

/** Lower case and without accents, so that one spelling in a list matches all. */
export const fold = (text: string): string =>
  isPlain(text)
    ? text.toLowerCase()
    : text.normalize('NFKD').toLowerCase().replaceAll(/\p{M}/gu, '').replaceAll('ß', 'ss');

export const wordsOf = (text: string): string[] =>
  (isPlain(text) ? text.toLowerCase().match(/[a-z\d]+/g) : fold(text).match(/[\p{L}\p{N}]+/gu)) ??
  [];

/** Single words, parted by white space. */
export const wordSet = (list: string): Set<string> => new Set(wordsOf(list));

/** Ignores case, accents, spacing and punctuation. */
export const keyOf = (phrase: string): string => wordsOf(phrase).join('');

/** Phrases, parted by commas, to be looked up by `keyOf`. */
export const phraseSet = (list: string): Set<string> =>
  new Set(list.split(',').map(keyOf).filter(Boolean));
