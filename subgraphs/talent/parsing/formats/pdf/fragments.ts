import type { Run } from '../../document.ts';
import { type Fragment, median } from '../../layout/rows.ts';
import type { Glyph } from './text-state.ts';

// Distances are in ems.
const WORD_GAP = 0.14;
const CELL_GAP = 0.85;

const NAME_POINTS = 20;

/** TeX's older fonts draw an accent as a glyph of its own, before the letter that it sits on. */
const ACCENTS = new Map(
  Object.entries({
    '´': '\u0301',
    '`': '\u0300',
    '¨': '\u0308',
    ˆ: '\u0302',
    '˜': '\u0303',
    ˇ: '\u030c',
    '˘': '\u0306',
    '˚': '\u030a',
    '¸': '\u0327',
  }),
);

/** Joins glyphs, in the order in which they were drawn, into unbroken stretches of a line. */
export function toFragments(glyphs: Glyph[]): Fragment[] {
  const groups: Glyph[][] = [];
  let last: Glyph | undefined;
  let spaces: Glyph[] = [];
  let tracking = 0;

  for (const glyph of glyphs) {
    if (glyph.font.isIcons || !glyph.isUpright) continue;
    if (glyph.text.trim() === '') {
      spaces.push(glyph);
      continue;
    }

    const group = groups.at(-1);
    if (group && last && follows(last, glyph, tracking)) {
      if (spaces.length > 0) group.push(...spaces.slice(0, 3));
      group.push(glyph);
      tracking = Math.min(
        group.length > 2 ? tracking : 1,
        Math.max(0, (glyph.left - last.right) / glyph.size),
      );
    } else {
      groups.push([glyph]);
      tracking = 0;
    }
    last = glyph;
    if (spaces.length > 0) spaces = [];
  }

  return groups.flatMap(toFragment);
}

function follows(last: Glyph, next: Glyph, tracking: number): boolean {
  const em = Math.max(last.size, next.size);
  const gap = (next.left - last.right) / em;
  return (
    Math.abs(next.y - last.y) < em * 0.45 &&
    gap > -0.9 &&
    gap < (CELL_GAP + 2 * tracking) * (Math.min(last.size, next.size) / em)
  );
}

/** In letter-spaced text a word ends only where the gap exceeds that between its letters. */
function trackingOf(glyphs: Glyph[], gaps: number[]): number {
  if (gaps.every((gap) => gap < WORD_GAP / 2)) return 0;

  const letterGaps = gaps.filter((_, index) =>
    /^(?:\p{L}{2}|\d\d)$/u.test(`${glyphs[index - 1]?.text}${glyphs[index]?.text}`),
  );
  return letterGaps.length > 1 ? Math.max(0, median(letterGaps)) : 0;
}

function toFragment(glyphs: Glyph[]): Fragment[] {
  const [first, last] = [glyphs[0], glyphs.at(-1)];
  if (!first || !last) return [];

  const gaps = glyphs.map(
    ({ left, size }, index) => (left - (glyphs[index - 1]?.right ?? left)) / size,
  );
  const tracking = trackingOf(glyphs, gaps);

  const runs: Run[] = [];
  let accent = '';

  for (const [index, glyph] of glyphs.entries()) {
    const { bold, italic } = glyph.font;
    const size = Math.round(glyph.size * 2) / 2;
    const mark = (gaps[index + 1] ?? 0) < -0.15 ? ACCENTS.get(glyph.text) : undefined;
    // A large name may have only a body-sized space in it.
    const gap = (gaps[index] ?? 0) - tracking;
    const isNewWord =
      gap > WORD_GAP / 2 &&
      (gap > WORD_GAP || /^\p{Ll}\p{Lu}$/u.test(`${glyphs[index - 1]?.text}${glyph.text}`)) &&
      glyph.text !== ' ' &&
      glyphs[index - 1]?.text !== ' ';

    const letter = accent ? glyph.text.replace('ı', 'i') + accent : glyph.text;
    // Some templates part the given from the family name by weight alone.
    const changesWeight =
      size >= NAME_POINTS &&
      index > 1 &&
      glyphs[index - 1]?.font.bold !== bold &&
      /\p{L}{2}$/u.test(runs.at(-1)?.text ?? '') &&
      /\p{L}/u.test(letter);
    const text = (isNewWord || changesWeight ? ' ' : '') + (mark ? '' : letter);
    accent = mark ?? '';

    const run = runs.at(-1);
    if (run && run.size === size && run.bold === bold && run.italic === italic) run.text += text;
    else runs.push({ text, size, bold, italic });
  }

  const size = median(glyphs.map((glyph) => glyph.size));
  const y = median(glyphs.map((glyph) => glyph.y));
  return [{ runs, left: first.left, right: last.right, y, size }];
}
