import anyAscii from 'any-ascii';

export function wordsOf(text: string): string[] {
  return (
    anyAscii(text)
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[a-z\d+#]+/g) ?? []
  );
}

/** The word, and the word with any one letter left out: two spellings one slip apart share one. */
function slipsOf(word: string): string[] {
  return [word, ...Array.from(word, (_, index) => word.slice(0, index) + word.slice(index + 1))];
}

function isNear(typed: string, word: string): boolean {
  if (typed === word || (typed.length > 2 && word.startsWith(typed))) return true;
  if (Math.min(typed.length, word.length) < 4) return false;

  const slips = slipsOf(word);
  return slipsOf(typed).some((slip) => slips.includes(slip));
}

const LINKING = new Set(['of', 'and', 'the', 'in', 'for', 'to', 'at']);

/**
 * The records that a typed name most likely means. They are `isSure` when nothing that was typed
 * speaks against them: "Jane Smith" is never taken for John Smith, only offered him.
 */
export function closest<Row>(
  typed: string,
  rows: Row[],
  nameOf: (row: Row) => string,
): { rows: Row[]; isSure: boolean } {
  const telling = (text: string): string[] => wordsOf(text).filter((word) => !LINKING.has(word));
  const asked = telling(typed);

  const grades = rows.map((row) => {
    const name = telling(nameOf(row));
    const isAllAsked = asked.length > 0 && asked.every((word) => name.includes(word));
    const isWholeName = name.length > 1 && name.every((word) => asked.includes(word));
    const near = asked.filter((word) => name.some((other) => isNear(word, other))).length;

    if (isAllAsked) return isWholeName ? 5 : 4;
    if (near > 0 && near === asked.length) return 3;
    return isWholeName ? 2 : near / (asked.length || 1);
  });

  const best = Math.max(0, ...grades);
  return { rows: rows.filter((_, index) => best > 0 && grades[index] === best), isSure: best >= 2 };
}
