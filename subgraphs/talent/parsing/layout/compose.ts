import type { Span } from '../../../kit/contracts/cv.ts';
import type { Line, Run } from '../document.ts';
import { isPlain } from '../words/vocabulary.ts';

/** A line of the CV's text, which begins at `start`. */
export type TextLine = {
  text: string;
  start: number;
  page: number;
  lane: Line['lane'];
  /** The largest type on the line. */
  size: number;
  bold: boolean;
  /** Equal for lines that begin in the same type. */
  style: string;
  /** Offsets in the line at which the type changes between two words. */
  styleChanges: number[];
  isBullet: boolean;
  isSpaced: boolean;
  links: string[];
};

export const BULLET = /^(?:[•●▪■◦○‣▸►➢➤✓✔❖◆◇∙·⋄∗→»▶] ?|[-–—*+o>] )/u;
const SPACED_LETTERS =
  /(?<![^\s])(?:[\p{L}.'’-] ){2,}[\p{L}.](?: {2,3}(?:[\p{L}.'’-] )*[\p{L}.])*(?![^\s])/gu;

/** Joins lines into the one text that all spans refer to. */
export function compose(source: Line[]): { text: string; lines: TextLine[]; pageStarts: number[] } {
  const lines: TextLine[] = [];
  const pageStarts = [0];
  let text = '';
  let followsBlank = false;

  for (const line of source) {
    const { content, runs, styleChanges } = joinRuns(line.runs);
    const { page = 0, lane } = line;
    const links = line.links?.filter((link) => link.length < 500 && !/\p{Cc}/u.test(link)) ?? [];
    const first = runs[0];

    if (!first) {
      (lines.at(-1)?.links ?? []).push(...links);
      followsBlank = true;
      continue;
    }

    const isSpaced = followsBlank || line.isSpaced === true;
    if (text) text += isSpaced ? '\n\n' : '\n';
    while (pageStarts.length <= page) pageStarts.push(text.length);

    const marker = line.isBullet && !BULLET.test(content) ? '• ' : '';
    lines.push({
      text: marker + content,
      start: text.length,
      page,
      lane,
      size: runs.reduce((largest, run) => Math.max(largest, run.size), 0),
      bold: first.bold,
      style: `${first.size} ${first.bold} ${first.italic}`,
      styleChanges: styleChanges.map((offset) => offset + marker.length),
      isBullet: BULLET.test(marker + content),
      isSpaced,
      links,
    });
    text += marker + content;
    followsBlank = false;
  }

  return { text, lines, pageStarts };
}

export const bulletLength = (line: TextLine): number => BULLET.exec(line.text)?.[0].length ?? 0;

export const endOf = (line: TextLine): number => line.start + line.text.length;

/** Lines that stood side by side are not in the order of the text. */
export const spanOf = (lines: TextLine[]): Span => ({
  start: lines.reduce((least, { start }) => Math.min(least, start), Infinity),
  end: lines.reduce((most, line) => Math.max(most, endOf(line)), 0),
});

/** The part of a line between two offsets in its text. */
export const sliceLine = (line: TextLine, from: number, to = line.text.length): TextLine => ({
  ...line,
  text: line.text.slice(from, to),
  start: line.start + from,
  styleChanges: line.styleChanges.filter((at) => from < at && at < to).map((at) => at - from),
});

/** Small capitals are often only capitals in two sizes, so a size counts between lower-case words alone. */
const changesType = (a: Run, b: Run) =>
  a.bold !== b.bold ||
  a.italic !== b.italic ||
  a.colour !== b.colour ||
  (Math.abs(a.size - b.size) > 1 && /\p{Ll}/u.test(a.text) && /\p{Ll}/u.test(b.text));

/** `runs` are those that hold a word. */
function joinRuns(source: Run[]): { content: string; runs: Run[]; styleChanges: number[] } {
  const runs: Run[] = [];
  let marked = '';

  // A change of type is carried through the cleaning as a character that no text keeps.
  for (const run of source) {
    const text = isPlain(run.text) ? run.text : cleanCharacters(run.text);
    const last = runs.at(-1);

    if (/[\p{L}\p{N}]/u.test(text)) {
      const isChange = last && changesType(last, run);
      if (isChange && /\s/.test(`${marked.at(-1)}${text[0]}`)) marked += '\uffff';
      runs.push(run);
    }
    marked += text;
  }

  const whole = marked.normalize('NFC');
  const parts = (/ \S \S/.test(whole) ? whole.replaceAll(SPACED_LETTERS, closeUp) : whole)
    .replaceAll(/[\s\uffff]{2,}|[^\S ]|\uffff/g, (gap) => {
      const space = /\t|\s{4}/.test(gap) ? '\t' : ' ';
      return gap.includes('\uffff') ? `${space}\uffff` : space;
    })
    .trim()
    .replace(/^([^\p{L}\p{N}\s])\t/u, '$1 ')
    .split('\uffff');

  let offset = 0;
  const styleChanges = parts.slice(0, -1).map((part) => (offset += part.length));
  return { content: parts.join(''), runs, styleChanges };
}

/** `J A N E  R O E` as typed by hand. Short runs, such as the skills `C R Q`, are left alone. */
function closeUp(spaced: string): string {
  if (spaced.length < 9) return spaced;
  return spaced.replaceAll(/ (?! )(?<!  )/g, '').replaceAll(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
}

const cleanCharacters = (text: string): string =>
  text
    .replaceAll(/[\ufb00-\ufb06\uff01-\uff5e]/g, (form) => form.normalize('NFKC'))
    // Adobe's fonts keep small capitals and old-style figures in the private use area.
    .replaceAll(/[\uf730-\uf739\uf761-\uf77a]/g, (form) =>
      String.fromCharCode(form.charCodeAt(0) - 0xf700),
    )
    .replaceAll(/[\uf0b7\uf0a7\uf0d8\uf076\uf0fc]/g, '•')
    .replaceAll(/[\u2010\u2011]|\u00ad$/g, '-')
    .replaceAll(/[\p{Co}\p{Cs}\ufffd\uffff]|[^\P{Cc}\t]/gu, ' ')
    .replaceAll(/\p{Cf}|\ufe0f/gu, '');
