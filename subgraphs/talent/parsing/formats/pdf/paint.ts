import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { UNKNOWN_COLOUR } from '../visibility.ts';
import { type Box, intersect, multiply, toMatrix, transformBox } from './geometry.ts';
import { applyTextOperator, type Glyph, initialState, showText } from './text-state.ts';

/** An area that was painted after the first `after` glyphs of the page. */
export type Fill = Box & { colour: string; after: number };

export type Painting = { glyphs: Glyph[]; fills: Fill[] };

const FILLS = new Set([OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke]);
const UNIT_SQUARE = [0, 0, 1, 1];

/** In points. A transform that only moves or flips the page leaves the unit square smaller. */
const NARROWEST_PICTURE = 3;

const DRAWS = new Set([OPS.beginText, OPS.showText, OPS.shadingFill]);
const ENDS_TRANSFORM = new Set([
  OPS.restore,
  OPS.transform,
  OPS.paintFormXObjectBegin,
  OPS.paintFormXObjectEnd,
  OPS.paintImageXObject,
]);

/**
 * Replays a page's drawing operators. pdf.js's own text extraction tells neither the colour of text
 * nor what lies behind it, and guesses spaces before the letter-spacing of a line is known.
 */
export async function paint(page: PDFPageProxy): Promise<Painting> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const { transform, width, height } = page.getViewport({ scale: 1 });

  const glyphs: Glyph[] = [];
  const fills: Fill[] = [];
  let state = initialState(toMatrix(transform), { left: 0, top: 0, right: width, bottom: height });
  const saved: (typeof state)[] = [];
  let isClipping = false;

  const fill = (box: Box, colour: string) =>
    fills.push({ ...intersect(box, state.clip), colour, after: glyphs.length });

  function transformBy(matrix: ArrayLike<number> | null, index: number): void {
    state.matrix = multiply(state.matrix, toMatrix(matrix));
    const box = transformBox(state.matrix, UNIT_SQUARE);
    if (box.right - box.left > NARROWEST_PICTURE && isUnused(fnArray, argsArray, index)) {
      fill(box, UNKNOWN_COLOUR);
    }
  }

  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];

    switch (operator) {
      case OPS.save:
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        if (operator !== OPS.save) transformBy(args[0], index);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        transformBy(args, index);
        break;
      case OPS.setFillRGBColor:
        state.colour = String(args[0]).slice(1);
        break;
      case OPS.setFillColorN:
        state.colour = UNKNOWN_COLOUR;
        break;
      case OPS.setGState:
        for (const [key, value] of args[0]) {
          if (key === 'ca') state.opacity = value;
          if (key === 'Font') applyTextOperator(state, OPS.setFont, value, page);
        }
        break;
      case OPS.shadingFill:
        fill(state.clip, UNKNOWN_COLOUR);
        break;
      case OPS.clip:
      case OPS.eoClip:
        isClipping = true;
        break;
      case OPS.constructPath: {
        const box = args[2] ? transformBox(state.matrix, args[2]) : undefined;
        if (box && FILLS.has(args[0]) && state.opacity > 0.15) {
          fill(box, state.opacity > 0.9 ? state.colour : UNKNOWN_COLOUR);
        }
        if (box && isClipping) state.clip = intersect(state.clip, box);
        isClipping = false;
        break;
      }
      case OPS.showText:
        showText(state, args[0], glyphs);
        break;
      default:
        applyTextOperator(state, operator, args, page);
    }
  }
  return { glyphs, fills };
}

/**
 * Pictures are not decoded, so all that remains of one is a transform under which nothing is drawn.
 * Colours, clips and marks may stand between the two.
 */
function isUnused(operators: number[], argsArray: unknown[][], transformAt: number): boolean {
  for (let index = transformAt + 1; index < operators.length; index++) {
    const operator = operators[index] ?? OPS.restore;
    if (ENDS_TRANSFORM.has(operator)) return true;

    const paintsPath = operator === OPS.constructPath && argsArray[index]?.[0] !== OPS.endPath;
    if (paintsPath || DRAWS.has(operator)) return false;
  }
  return true;
}
