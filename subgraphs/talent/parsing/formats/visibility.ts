const SMALLEST_POINTS = 3.5;
const LEAST_DIFFERENCE = 24;
const HEX = /^[\da-f]{6}$/i;

export const WHITE = 'ffffff';

/** Where a picture, a gradient or a pattern lies behind the text, any colour may be legible. */
export const UNKNOWN_COLOUR = 'unknown';

/**
 * Where a shape floats in an office file is known only after typesetting. It is taken to lie behind
 * any text but that which follows dark running text.
 */
export const FLOATING_SHAPE = 'floating shape';

/** In a table's cell or a text box with no colour of its own, which such a shape may lie behind. */
export const FRAME_ON_SHAPE = 'frame on shape';

export const insideFrame = (background: string | undefined): string | undefined =>
  background === FLOATING_SHAPE ? FRAME_ON_SHAPE : background;

/** Whether white text could be read on the colour. */
export const showsWhite = (colour: string | undefined): boolean =>
  colour !== undefined && !isSameColour(WHITE, colour);

/** Whether the text would vanish on white paper, and nothing shows that it stands on anything else. */
export const isUnverified = (colour: string | undefined, background: string): boolean =>
  !HEX.test(background) && isSameColour(colour, WHITE);

export const isTiny = (size: number): boolean => size < SMALLEST_POINTS;

/** Whether a reader could not make the text out. */
export const isIllegible = (
  size: number,
  colour: string | undefined,
  background: string,
): boolean => isTiny(size) || isSameColour(colour, background);

/** To the eye. Colours are six hexadecimal digits. */
export function isSameColour(colour: string | undefined, background: string): boolean {
  if (!colour || !HEX.test(colour) || !HEX.test(background)) return false;

  const [ink, paper] = [Number.parseInt(colour, 16), Number.parseInt(background, 16)];
  return [0, 8, 16].every(
    (shift) => Math.abs(((ink >> shift) & 255) - ((paper >> shift) & 255)) < LEAST_DIFFERENCE,
  );
}

export const countLetters = (text: string): number =>
  text.replaceAll(/[^\p{L}\p{N}]+/gu, '').length;
