import { type Extraction, type Line, PLAIN, textOf } from '../../document.ts';
import {
  countLetters,
  FLOATING_SHAPE,
  FRAME_ON_SHAPE,
  isIllegible,
  isUnverified,
  WHITE,
} from '../visibility.ts';
import type { RunStyle } from './word-styles.ts';

export type Tally = {
  hiddenCharacters: number;
  unverified: Map<Line, string>;
  /** How much dark text the page's column holds so far, and how much the present cell or text box. */
  darkOnPage: number;
  darkInFrame: number;
};

const RUNNING_TEXT_CHARACTERS = 200;
const HEADING_CHARACTERS = 40;

export const newTally = (): Tally => ({
  hiddenCharacters: 0,
  unverified: new Map(),
  darkOnPage: 0,
  darkInFrame: 0,
});

export const toExtraction = (
  lines: Line[],
  { hiddenCharacters, unverified }: Tally,
): Extraction => ({
  lines,
  hiddenCharacters,
  unverified: [...unverified.values()],
});

export function startFrame(tally: Tally): void {
  tally.darkInFrame = 0;
}

export function startColumn(tally: Tally): void {
  tally.darkOnPage = 0;
}

/** Dark running text shows that its frame is light, though a heading may still have a band of its own. */
function backgroundOf(line: Line, text: string, style: RunStyle, tally: Tally): string {
  const { background = WHITE, bold } = style;
  if (background === FLOATING_SHAPE && tally.darkOnPage >= RUNNING_TEXT_CHARACTERS) return WHITE;
  if (background !== FRAME_ON_SHAPE || tally.darkInFrame < RUNNING_TEXT_CHARACTERS)
    return background;

  return bold && textOf(line).length + text.length <= HEADING_CHARACTERS ? background : WHITE;
}

/** Text with no colour is black. */
const isDark = ({ colour = '' }: RunStyle) => /^(?:auto|(?:[0-6].){3}|)$/.test(colour);

/** Adds text to the line, or counts it as hidden. */
export function write(line: Line, text: string, style: RunStyle, tally: Tally): void {
  const { size = PLAIN.size, bold = false, italic = false } = style;
  const background = backgroundOf(line, text, style, tally);
  if (background === FLOATING_SHAPE && isDark(style)) tally.darkOnPage += text.length;
  if (background === FRAME_ON_SHAPE && isDark(style)) tally.darkInFrame += text.length;

  const isHidden =
    text.trim() !== '' && (style.vanish || isIllegible(size, style.colour, background));
  if (isHidden) tally.hiddenCharacters += countLetters(text);
  else if (isUnverified(style.colour, background))
    tally.unverified.set(line, (tally.unverified.get(line) ?? '') + text);

  const shown = isHidden ? ' ' : text;
  const last = line.runs.at(-1);
  if (last?.size === size && last.bold === bold && last.italic === italic) last.text += shown;
  else line.runs.push({ text: shown, size, bold, italic });
}

export function addLink(line: Line, target: string | undefined): void {
  if (target) (line.links ??= []).push(target);
}

/** The address in a field instruction such as `HYPERLINK "mailto:…"`. */
export const hyperlinkTarget = (instruction: string): string | undefined =>
  /HYPERLINK\s+"?([^"\s]+)/.exec(instruction)?.[1];

export const isBlank = (line: Line): boolean => !textOf(line).trim() && !line.links;
