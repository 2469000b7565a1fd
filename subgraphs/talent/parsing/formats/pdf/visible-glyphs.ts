import { isSameColour, isTiny, UNKNOWN_COLOUR, WHITE } from '../visibility.ts';
import { contains } from './geometry.ts';
import type { Painting } from './paint.ts';
import type { Glyph } from './text-state.ts';

// Charts and outlined artwork bring thousands of fills; the widest are the backgrounds.
const MOST_FILLS = 300;
const LIGHT = /^([c-f].){3}$/;

const blends = (colour: string | undefined, background = WHITE) =>
  background === UNKNOWN_COLOUR ? LIGHT.test(colour ?? '') : isSameColour(colour, background);

/**
 * `hidden` glyphs are unpainted, off the page, tiny, or white on the bare page. Whether `suspect`
 * ones can be seen depends on what is under or over them, which only the page's pixels tell.
 */
export function screenGlyphs({ glyphs, fills }: Painting): {
  hidden: Set<Glyph>;
  suspect: Glyph[];
} {
  const widest = new Set(
    fills
      .filter((fill) => fill.bottom - fill.top > 3 && fill.right - fill.left > 3)
      .toSorted((a, b) => b.right - b.left - (a.right - a.left))
      .slice(0, MOST_FILLS),
  );
  const areas = fills.filter((fill) => widest.has(fill));
  const hidden = new Set<Glyph>();
  const suspect: Glyph[] = [];
  let last: { colour?: string; background?: string; blendsIn: boolean } | undefined;

  for (const [index, glyph] of glyphs.entries()) {
    if (glyph.font.isIcons || glyph.isBlank) continue;

    const [x, y] = [(glyph.left + glyph.right) / 2, glyph.y - glyph.size / 3];
    let background: string | undefined;
    let isCovered = false;

    for (const fill of areas) {
      if (!contains(fill, x, y)) continue;
      if (fill.after <= index) background = fill.colour;
      else isCovered = true;
    }

    // Colours change seldom, and there are thousands of glyphs.
    if (!last || last.colour !== glyph.colour || last.background !== background) {
      last = { colour: glyph.colour, background, blendsIn: blends(glyph.colour, background) };
    }
    const { blendsIn } = last;

    if (!glyph.isPainted || isTiny(glyph.size) || (blendsIn && !background)) hidden.add(glyph);
    else if (blendsIn || isCovered) suspect.push(glyph);
  }
  return { hidden, suspect };
}
