import { type Line, PLAIN, textOf } from '../../document.ts';
import { countLetters, FLOATING_SHAPE, FRAME_ON_SHAPE, isIllegible, WHITE } from '../visibility.ts';
import type { RunStyle } from './word-styles.ts';

export type Tally = {
  written: number;
  hiddenCharacters: number;
  /** How much dark text the present cell or text box holds so far. */
  darkInFrame?: number;
};

const LETTERHEAD_CHARACTERS = 500;
const RUNNING_TEXT_CHARACTERS = 200;
const HEADING_CHARACTERS = 40;

export function startFrame(tally: Tally): void {
  tally.darkInFrame = 0;
}

/** Dark running text shows that its frame is light, though a heading may still have a band of its own. */
function backgroundOf(line: Line, text: string, style: RunStyle, tally: Tally): string {
  const { background = WHITE, bold } = style;
  if (background === FLOATING_SHAPE && tally.written > LETTERHEAD_CHARACTERS) return WHITE;
  if (background !== FRAME_ON_SHAPE || (tally.darkInFrame ?? 0) < RUNNING_TEXT_CHARACTERS)
    return background;

  return bold && textOf(line).length + text.length <= HEADING_CHARACTERS ? background : WHITE;
}

/** Text with no colour is black. */
const isDark = ({ colour = '' }: RunStyle) => /^(?:auto|(?:[0-6].){3}|)$/.test(colour);

/** Adds text to the line, or counts it as hidden. */
export function write(line: Line, text: string, style: RunStyle, tally: Tally): void {
  const { size = PLAIN.size, bold = false, italic = false } = style;
  const background = backgroundOf(line, text, style, tally);
  tally.written += text.length;
  if (background === FRAME_ON_SHAPE && isDark(style))
    tally.darkInFrame = (tally.darkInFrame ?? 0) + text.length;

  const isHidden =
    text.trim() !== '' && (style.vanish || isIllegible(size, style.colour, background));
  if (isHidden) tally.hiddenCharacters += countLetters(text);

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
