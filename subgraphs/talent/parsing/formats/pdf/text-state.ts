import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Box, contains, IDENTITY, type Matrix, multiply, toMatrix } from './geometry.ts';

type Font = { bold: boolean; italic: boolean; isIcons: boolean; unit: number; em: number };

/** `y` is the baseline, counted from the top of the page. */
export type Glyph = {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: Font;
  /** Absent where the glyph is outlined. */
  colour: string | undefined;
  isBlank: boolean;
  isPainted: boolean;
  isUpright: boolean;
};

type State = {
  matrix: Matrix;
  clip: Box;
  colour: string;
  opacity: number;
  font: Font;
  fontSize: number;
  lineMatrix: Matrix;
  advance: number;
  characterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  mode: number;
};

const BOLD = /bold|black|heavy|demi|medium|cmbx|sfbx|ssbx|-bd/i;
const ITALIC = /italic|oblique|cmti|cmsl|sfti|-it\b/i;
const ICONS = /awesome|icon|marvosym|octicons|academicons|materialsymbols|entypo|emoji/i;
/** TeX's bitmap fonts name no characters, and keep ligatures and dashes among the control codes. */
const TEX_CODES = new Map(
  Object.entries({
    11: 'ff',
    12: 'fi',
    14: 'ffi',
    16: '“',
    17: '”',
    21: '–',
    22: '—',
    27: 'ff',
    28: 'fi',
    29: 'fl',
    30: 'ffi',
    136: '•',
  }).map(([code, text]) => [String.fromCharCode(Number(code)), text]),
);
const OUTLINED_MODES = [1, 2, 5, 6];
const INVISIBLE_MODES = [3, 7];

export const initialState = (matrix: Matrix, clip: Box): State => ({
  matrix,
  clip,
  colour: '000000',
  opacity: 1,
  font: { bold: false, italic: false, isIcons: false, unit: 0.001, em: 1 },
  fontSize: 0,
  lineMatrix: IDENTITY,
  advance: 0,
  characterSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  mode: 0,
});

const numberIn = (argument: unknown) => (typeof argument === 'number' ? argument : 0);

function startLine(state: State, lineMatrix: Matrix): void {
  state.lineMatrix = lineMatrix;
  state.advance = 0;
}

const move = (state: State, x: number, y: number) =>
  startLine(state, multiply(state.lineMatrix, [1, 0, 0, 1, x, y]));

export function applyTextOperator(
  state: State,
  operator: number,
  args: unknown[] | null,
  page: PDFPageProxy,
): void {
  const [first, second] = [numberIn(args?.[0]), numberIn(args?.[1])];

  if (operator === OPS.beginText) startLine(state, IDENTITY);
  if (operator === OPS.setTextMatrix) startLine(state, toMatrix(Object(args?.[0])));
  if (operator === OPS.moveText || operator === OPS.setLeadingMoveText) move(state, first, second);
  if (operator === OPS.nextLine) move(state, 0, -state.leading);
  if (operator === OPS.setLeadingMoveText) state.leading = -second;
  if (operator === OPS.setLeading) state.leading = first;
  if (operator === OPS.setCharSpacing) state.characterSpacing = first;
  if (operator === OPS.setWordSpacing) state.wordSpacing = first;
  if (operator === OPS.setHScale) state.stretch = first / 100;
  if (operator === OPS.setTextRenderingMode) state.mode = first;
  if (operator === OPS.setFont) {
    state.font = describeFont(page, String(args?.[0]));
    state.fontSize = second;
  }
}

function describeFont(page: PDFPageProxy, id: string): Font {
  const font = page.commonObjs.has(id) ? page.commonObjs.get(id) : undefined;
  const name = String(font?.name);
  const unit = font?.fontMatrix?.[0] ?? 0.001;

  // Bitmap fonts are often set at a nominal size far below that of their glyphs.
  const height = font?.isType3Font ? Math.abs((font.bbox?.[3] - font.bbox?.[1]) * unit) : 0;

  return {
    bold: BOLD.test(name),
    italic: ITALIC.test(name),
    isIcons: ICONS.test(name),
    unit,
    em: height > 3 ? height : 1,
  };
}

type Shown = number | { unicode: string; width: number; isSpace: boolean };

export function showText(state: State, shown: Shown[], glyphs: Glyph[]): void {
  const { font, fontSize, stretch } = state;
  const [a, b, c, d, x, y] = multiply(state.matrix, state.lineMatrix);
  const size = Math.abs(fontSize) * font.em * Math.hypot(c, d);
  const isUpright = Math.abs(b) < Math.abs(a) / 5;
  const isInked = !INVISIBLE_MODES.includes(state.mode) && state.opacity > 0.08;
  const colour = OUTLINED_MODES.includes(state.mode) ? undefined : state.colour;

  for (const item of shown) {
    if (typeof item === 'number') {
      state.advance -= (item / 1000) * fontSize * stretch;
      continue;
    }

    const width = item.width * font.unit * fontSize * stretch;
    const left = x + a * state.advance;
    const right = left + a * width;
    const baseline = y + b * state.advance;
    const isPainted = isInked && contains(state.clip, (left + right) / 2, baseline - size / 3);
    const { unicode } = item;
    const isPlain = unicode > ' ' && unicode < '~';
    const text = isPlain ? unicode : (TEX_CODES.get(unicode) ?? unicode);
    glyphs.push({
      text,
      left,
      right,
      y: baseline,
      size,
      font,
      colour,
      isBlank: !isPlain && text.trim() === '',
      isPainted,
      isUpright,
    });

    const spacing = state.characterSpacing + (item.isSpace ? state.wordSpacing : 0);
    state.advance += width + spacing * stretch;
  }
}
