// Noto, and Unifont for what that lacks. The build copies their files, and lists them in `#fonts`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Font, openSync } from 'fontkit';
import { z } from 'zod';

export type Weight = 400 | 700;

export interface Subset {
  /** A character that several have is taken from the lowest. */
  rank: number;
  fileOf(weight: Weight): string;
  ranges: [from: number, to: number][];
  font?: Font;
}

const listing = z.array(
  z.object({
    regular: z.string(),
    bold: z.string(),
    ranges: z.array(z.tuple([z.number(), z.number()])),
  }),
);

function readSubsets(): Subset[] {
  const index = createRequire(import.meta.url).resolve('#fonts');

  return listing
    .parse(JSON.parse(readFileSync(index, 'utf8')))
    .map(({ regular, bold, ranges }, rank) => ({
      rank,
      ranges,
      fileOf: (weight) => join(dirname(index), weight === 700 ? bold : regular),
    }));
}

let subsets: Subset[] | undefined;

function covers(subset: Subset, point: number): boolean {
  if (!subset.ranges.some(([from, to]) => point >= from && point <= to)) return false;

  const font = subset.font ?? openSync(subset.fileOf(400));
  if ('fonts' in font) return false;
  subset.font = font;
  return font.hasGlyphForCodePoint(point);
}

const characters = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Letters with their marks, as a reader counts them. */
export function charactersOf(text: string): string[] {
  return Array.from(characters.segment(text), ({ segment }) => segment);
}

export function tidy(text: string): string {
  return text
    .normalize()
    .replaceAll(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll(/[\t\u2000-\u200a]/g, ' ')
    .replaceAll('\u202f', '\u00a0');
}

/** The first that has the whole character. */
export function subsetFor(character: string): Subset | undefined {
  // Unifont would draw a control character's name in a box.
  if (/\p{Cc}/u.test(character)) return undefined;

  const visible = character.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
  const points = Array.from(visible, (one) => one.codePointAt(0) ?? 0);

  subsets ??= readSubsets();
  return subsets.find((subset) => points.every((point) => covers(subset, point)));
}

/** Says which characters no font has, if any. The viewer's own fonts may lack them too, hence the codes. */
export function unprintable(text: string): string | null {
  const distinct = new Set(tidy(text).split(/[\n ]/).flatMap(charactersOf));
  const missing = [...distinct].filter((character) => !subsetFor(character));
  if (missing.length === 0) return null;

  const named = missing.slice(0, 8).map((character) => `${character} (${codeOf(character)})`);
  return `A letter cannot print ${named.join(', ')}. Write the name or text that holds this another way.`;
}

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
