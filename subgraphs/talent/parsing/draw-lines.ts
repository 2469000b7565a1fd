// A page set from the lines that the parser found, for formats that only an office suite could lay out.
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { charactersOf, subsetFor, tidy, type Weight } from '../../kit/text/fonts.ts';
import { type Line, type Run, textOf } from './document.ts';
import { BULLET } from './layout/compose.ts';

/** A4, in points. */
const PAGE = { width: 595, height: 842, margin: 52 };
const RIGHT = PAGE.width - PAGE.margin;
const BOTTOM = PAGE.height - PAGE.margin;
const LEADING = 1.4;
const INDENT = 14;
const TAB = 36;
/** More than a page of the smallest type holds. */
const MOST_CHARACTERS = 12_000;

const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

interface Piece {
  text: string;
  font: string;
  size: number;
  x: number;
  width: number;
}

export function drawLines(lines: Line[], longSide: number): Canvas {
  const scale = longSide / PAGE.height;
  const canvas = createCanvas(Math.round(PAGE.width * scale), longSide);
  const pen = canvas.getContext('2d');
  pen.scale(scale, scale);
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, PAGE.width + 1, PAGE.height);
  pen.fillStyle = '#1a1a1a';

  let y = PAGE.margin;
  let isAfterBlank = false;

  for (const line of lines) {
    if (!/\S/.test(textOf(line))) {
      isAfterBlank = y > PAGE.margin;
      continue;
    }
    // The parser keeps no space between paragraphs, so headings get some here.
    const isHeading = !line.isBullet && line.runs.every(({ bold }) => bold);
    y += isAfterBlank || line.isSpaced || isHeading ? 9 : 2;
    isAfterBlank = false;

    const isMirrored = RIGHT_TO_LEFT.test(textOf(line));
    pen.direction = isMirrored ? 'rtl' : 'ltr';
    pen.textAlign = 'left';

    for (const row of rowsOf(pen, line)) {
      const size = Math.max(...row.map((piece) => piece.size));
      if (y + size > BOTTOM) return canvas;

      for (const { text, font, x, width } of row) {
        pen.font = font;
        pen.fillText(text, isMirrored ? PAGE.width - x - width : x, y + size);
      }
      y += size * LEADING;
    }
  }
  return canvas;
}

/** Words in one type stay one piece, so that the canvas joins and orders their letters. */
function* rowsOf(pen: SKRSContext2D, line: Line): Generator<Piece[]> {
  const [first] = line.runs;
  const needsBullet = first && line.isBullet && !BULLET.test(textOf(line));
  const runs = needsBullet ? [{ ...first, text: '•  ' }, ...line.runs] : line.runs;

  let row: Piece[] = [];
  let x = PAGE.margin;

  for (const run of runs) {
    const size = Math.min(Math.max(run.size, 7), 32);
    const whole = run.text.slice(0, MOST_CHARACTERS).replaceAll(/[\p{So}\p{Co}]/gu, asDrawable);
    const font = fontOf({ ...run, size, text: whole });
    let piece: Piece | undefined;

    for (const word of whole.match(/\t|\S{1,30} *|[^\S\t]/gu) ?? []) {
      if (word === '\t') {
        [x, piece] = [Math.ceil((x + 8) / TAB) * TAB, undefined];
        continue;
      }

      pen.font = font;
      const text = tidy(word).replaceAll(/\p{Cc}/gu, ' ');
      if (row[0] && x + pen.measureText(text.trimEnd()).width > RIGHT) {
        yield row;
        [row, x, piece] = [[], PAGE.margin + (line.isBullet ? INDENT : 0), undefined];
      }

      if (!piece) row.push((piece = { text: '', font, size, x, width: 0 }));
      piece.text += text;
      piece.width = pen.measureText(piece.text).width;
      x = piece.x + piece.width;
    }
  }
  if (row[0]) yield row;
}

/** A symbol that no font has is nearly always a list's marker, or the icon before an address. */
const asDrawable = (symbol: string): string => (subsetFor(symbol) ? symbol : '•');

const families = new Map<string, string>();

/** Names only the product's own fonts, so that a page looks the same on a machine that has none. */
function fontOf({ text, size, bold, italic }: Run): string {
  const weight: Weight = bold ? 700 : 400;
  const characters = new Set([' ', ...charactersOf(tidy(text))]);
  // The canvas takes a letter from the first font that has it, and the last resort has them all.
  const subsets = [...characters].flatMap((one) => subsetFor(one) ?? []);
  const files = new Set(
    subsets.toSorted((one, other) => one.rank - other.rank).map((one) => one.fileOf(weight)),
  );

  for (const file of files) {
    if (families.has(file)) continue;
    families.set(file, `face${families.size}`);
    GlobalFonts.registerFromPath(file, families.get(file));
  }

  const names = [...files].map((file) => families.get(file));
  return `${italic ? 'italic ' : ''}${weight} ${size}px ${names.join(', ')}`;
}
