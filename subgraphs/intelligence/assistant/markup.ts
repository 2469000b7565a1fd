// Answers are written in a little of Markdown: paragraphs, lists, bold, and links to cited records.

/** Someone's text, made safe to stand inside a line of an answer. */
export function plain(text: string): string {
  return text
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .replaceAll('**', '')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll(/\p{Cs}/gu, '')
    .trim();
}

const LINK = /(!?)\[([^[\]\n]{0,300})\]\(([^()\n]{0,2000})\)|[[<]/g;

/**
 * Keeps the links that lead to one of `paths`, each at the address that `addressOf` gives it. Any
 * other link leaves its label, and an image nothing. No bracket or tag is left that could open one.
 */
export function withCitationsOnly(
  text: string,
  paths: string[],
  addressOf = (path: string) => path,
): string {
  const defused = (part: string): string => part.replaceAll('[', '［').replaceAll('<', '‹');

  return text
    .replaceAll('\0', '')
    .replaceAll(/\p{Cs}/gu, '')
    .replaceAll(LINK, (whole, image?: string, label = '', path = '') => {
      if (image === undefined) return defused(whole);
      if (image) return '';
      return paths.includes(path) ? `[${defused(label)}](${addressOf(path)})` : defused(label);
    })
    .replaceAll(/(?<!!)!+\[/g, '[');
}
