// Noto Sans, from packages that cut each family into small files by Unicode range.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Font, openSync } from 'fontkit';
import { z } from 'zod';

const { resolve } = createRequire(import.meta.url);

// Each of the four East Asian families lacks Han characters that names use and another one has.
const SCRIPTS = `
  adlam arabic armenian bengali canadian-aboriginal cherokee ethiopic georgian gujarati gurmukhi
  hebrew kannada khmer lao malayalam meetei-mayek mongolian myanmar nko ol-chiki oriya sinhala
  syriac tamil telugu thaana thai tifinagh sc kr jp tc yi`
  .trim()
  .split(/\s+/);

const FAMILIES = [
  'noto-sans',
  ...SCRIPTS.map((script) => `noto-sans-${script}`),
  'noto-serif-tibetan',
];

export type Weight = 400 | 700;

export interface Subset {
  fileOf(weight: Weight): string;
  ranges: number[][];
  font?: Font;
}

function subsetsOf(family: string): Subset[] {
  const folder = dirname(resolve(`@fontsource/${family}/package.json`));
  const index = readFileSync(join(folder, 'unicode.json'), 'utf8');
  const entries = Object.entries(z.record(z.string(), z.string()).parse(JSON.parse(index)));
  const hasBold = existsSync(join(folder, '700.css'));

  // Latin comes first, so that spaces and digits are the same in every script.
  return entries
    .toSorted(([one], [other]) => Number(other === 'latin') - Number(one === 'latin'))
    .map(([name, ranges]) => ({
      fileOf(weight) {
        const stem = `${family}-${name.replace(/^\[|\]$/g, '')}`;
        return join(folder, `files/${stem}-${hasBold ? weight : 400}-normal.woff`);
      },
      ranges: ranges.split(',').map((range) =>
        range
          .replace('U+', '')
          .split('-')
          .map((end) => Number.parseInt(end, 16)),
      ),
    }));
}

let subsets: Subset[] | undefined;

function covers(subset: Subset, point: number): boolean {
  if (!subset.ranges.some(([from = 0, to = from]) => point >= from && point <= to)) return false;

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
  const visible = character.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
  const points = Array.from(visible, (one) => one.codePointAt(0) ?? 0);

  subsets ??= FAMILIES.flatMap(subsetsOf);
  return subsets.find((subset) => points.every((point) => covers(subset, point)));
}

/** Says which characters no font has, if any. */
export function unprintable(text: string): string | null {
  const distinct = new Set(tidy(text).split(/[\n ]/).flatMap(charactersOf));
  const missing = [...distinct].filter((character) => !subsetFor(character));
  if (missing.length === 0) return null;

  return `A letter cannot print ${missing.slice(0, 8).join(' ')}. Write the name or text that holds this another way.`;
}
