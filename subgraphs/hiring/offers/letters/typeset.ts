// pdfkit shapes text in one font and one direction. This cuts a paragraph into such runs, fills
// lines with them, and puts each line in the order in which it is read.
import { createRequire } from 'node:module';
import type { Bidi } from 'bidi-js';
import { charactersOf, subsetFor, type Weight } from '../../../kit/text/fonts.ts';

export interface Run {
  text: string;
  file: string;
  /** Odd is right to left. */
  level: number;
  width: number;
}

export interface Line {
  /** From left to right. */
  runs: Run[];
  isRightToLeft: boolean;
}

interface Setting {
  width: number;
  weight: Weight;
  measure(text: string, file: string): number;
}

// Its types describe an ES module, and Node loads its CommonJS build.
const bidi: Bidi = createRequire(import.meta.url)('bidi-js')();
const words = new Intl.Segmenter('en', { granularity: 'word' });

/** Those that the shaper reverses. The letters of others, such as Adlam, are placed one by one. */
const RIGHT_TO_LEFT = /[\p{scx=Arabic}\p{scx=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;

export const widthOf = (runs: Run[]): number => runs.reduce((sum, run) => sum + run.width, 0);

export function typeset(paragraph: string, setting: Setting): Line[] {
  const { levels, paragraphs } = bidi.getEmbeddingLevels(withStandIns(paragraph));
  const lines: Run[][] = [];
  let line: Run[] = [];
  let start = 0;

  function place(text: string): void {
    const runs = runsOf(text, levels.subarray(start), setting);
    const needed = widthOf(withoutEndSpace(runs));
    const characters = needed > setting.width ? charactersOf(text) : [];
    if (characters.length > 1) return characters.forEach(place);

    if (widthOf(line) + needed > setting.width) {
      lines.push(line);
      line = [];
    }
    line.push(...runs);
    start += text.length;
  }
  unbreakable(paragraph).forEach(place);

  const isRightToLeft = paragraphs[0]?.level === 1;
  return [...lines, line].map((runs) => ({ runs: inOrder(withoutEndSpace(runs)), isRightToLeft }));
}

/**
 * The library reads UTF-16 units, and takes both halves of a pair for left-to-right letters. These
 * are Rohingya's digits, the blocks of right-to-left scripts such as Adlam, and emoji, which are neutral.
 */
function withStandIns(paragraph: string): string {
  return paragraph
    .replaceAll(/[\u{10d30}-\u{10d39}]/gu, '٠٠')
    .replaceAll(/[\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu, 'אא')
    .replaceAll(/[\u{1f000}-\u{1faff}]/gu, '**');
}

/** A line may end after a space, or between two words in a script that has no spaces. */
function unbreakable(paragraph: string): string[] {
  const pieces: string[] = [];
  let piece = '';

  for (const { segment, isWordLike } of words.segment(paragraph)) {
    if (piece.endsWith(' ') || (isWordLike && /[\p{L}\p{M}、。，；]$/u.test(piece))) {
      pieces.push(piece);
      piece = '';
    }
    piece += segment;
  }
  return [...pieces, piece];
}

function runsOf(text: string, levels: Uint8Array, { weight, measure }: Setting): Run[] {
  const runs: Omit<Run, 'width'>[] = [];
  let offset = 0;
  let isOpen = false;

  for (const character of charactersOf(text)) {
    const level = levels[offset] ?? 0;
    offset += character.length;
    if (INVISIBLE.test(character)) continue;

    const shown = (level % 2 === 1 && bidi.getMirroredCharacter(character)) || character;
    const file = subsetFor(shown)?.fileOf(weight);
    if (!file) throw new Error('No font has a character of this letter');

    // The shaper reverses a run by its script alone, which suits letters but not digits or signs.
    const isReversed = RIGHT_TO_LEFT.test(character);
    const joins =
      level % 2 === 1 ? isReversed && /^\p{L}/u.test(shown) : !isReversed && shown !== ' ';

    const last = runs.at(-1);
    if (isOpen && joins && last?.file === file && last.level === level) last.text += shown;
    else runs.push({ text: shown, file, level });
    isOpen = joins;
  }
  return runs.map((run) => ({ ...run, width: measure(run.text, run.file) }));
}

function withoutEndSpace(runs: Run[]): Run[] {
  return runs.slice(0, runs.findLastIndex(({ text }) => text !== ' ') + 1);
}

/** Rule L2 of the Unicode bidirectional algorithm: each deeper stretch runs the other way. */
function inOrder(runs: Run[], level = 0): Run[] {
  const stretches: Run[][] = [];
  for (const run of runs) {
    const last = stretches.at(-1);
    if (run.level > level && last?.[0] && last[0].level > level) last.push(run);
    else stretches.push([run]);
  }

  return (level % 2 === 1 ? stretches.toReversed() : stretches).flatMap((stretch) =>
    stretch.length > 1 ? inOrder(stretch, level + 1) : stretch,
  );
}
