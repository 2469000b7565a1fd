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
  let group: Glyph[] = [];
  let last: Glyph | undefined;
  let spaces: Glyph[] = [];
  let tracking = 0;

  for (const glyph of glyphs) {
    if (glyph.font.isIcons || !glyph.isUpright) continue;
    if (glyph.isBlank) {
      spaces.push(glyph);
      continue;
    }

    if (last && follows(last, glyph, tracking)) {
      if (spaces.length > 0) group.push(...spaces.slice(0, 3));
      group.push(glyph);
      tracking = Math.min(
        group.length > 2 ? tracking : 1,
        Math.max(0, (glyph.left - last.right) / glyph.size),
      );
    } else {
      group = [glyph];
      groups.push(group);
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

/** A large name may have only a body-sized space in it. */
const opensWord = (before: Glyph, glyph: Glyph, gap: number) =>
  gap > WORD_GAP / 2 &&
  !glyph.isBlank &&
  !before.isBlank &&
  (gap > WORD_GAP || /^\p{Ll}\p{Lu}$/u.test(before.text + glyph.text));

function toFragment(glyphs: Glyph[]): Fragment[] {
  const [first, last] = [glyphs[0], glyphs.at(-1)];
  if (!first || !last) return [];

  const gaps = glyphs.map(({ left, size }, index) =>
    index === 0 ? 0 : (left - (glyphs[index - 1] ?? first).right) / size,
  );
  const tracking = trackingOf(glyphs, gaps);

  const runs: Run[] = [];
  let run: Run | undefined;
  let before = first;
  let accent = '';

  glyphs.forEach((glyph, index) => {
    const { font, colour } = glyph;
    const { bold, italic } = font;
    const size = Math.round(glyph.size * 2) / 2;
    const mark =
      glyph !== last && (gaps[index + 1] ?? 0) < -0.15 ? ACCENTS.get(glyph.text) : undefined;
    const letter = accent ? glyph.text.replace('ı', 'i') + accent : glyph.text;

    // Some templates part the given from the family name by weight alone.
    const changesWeight =
      size >= NAME_POINTS &&
      before.font.bold !== bold &&
      /\p{L}{2}$/u.test(run?.text ?? '') &&
      /\p{L}/u.test(letter);
    const space =
      changesWeight || opensWord(before, glyph, (gaps[index] ?? 0) - tracking) ? ' ' : '';
    const text = mark ? space : space + letter;

    if (run?.size === size && run.bold === bold && run.italic === italic && run.colour === colour)
      run.text += text;
    else runs.push((run = { text, size, bold, italic, colour }));

    accent = mark ?? '';
    before = glyph;
  });

  const size = median(glyphs.map((glyph) => glyph.size));
  const y = median(glyphs.map((glyph) => glyph.y));
  return [{ runs, left: first.left, right: last.right, y, size }];
}
