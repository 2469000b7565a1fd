import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Canvas, Image } from '@napi-rs/canvas';
import Tesseract from 'tesseract.js';
import { type Fragment, median } from '../../layout/rows.ts';
import { COMMON_WORDS } from '../../words/languages.ts';
import { wordsOf } from '../../words/vocabulary.ts';
import { LONG_SIDE, prepare } from './prepare.ts';

export type Recognised = { fragments: Fragment[]; unsureWords: string[] };

const POINTS_PER_PIXEL = 842 / LONG_SIDE;
const SIZE_STEP = 1.6;
/** A bullet that was read as the first letter of its line. */
const GLUED_BULLET = /^[«»°¢](?=\p{Lu})/u;
// In ems.
const WORD_GAP = 0.5;
const CELL_GAP = 1.1;
// Tesseract's confidence, from 0 to 100.
const LEGIBLE_PAGE = 60;
const SURE_WORD = 80;

/** Reads a picture of a page, whichever way up it is, with the model of its language. */
export async function recognise(picture: Image | Canvas): Promise<Recognised> {
  let best: { image: Buffer; page: Tesseract.Page } | undefined;

  for (const quarterTurns of [0, 1, 3, 2]) {
    const image = prepare(picture, quarterTurns);
    const page = await read(image, 'eng');
    if (!best || legibility(page) > legibility(best.page)) best = { image, page };
    if (legibility(page) >= LEGIBLE_PAGE || page.text.trim() === '') break;
  }
  if (!best || legibility(best.page) < LEGIBLE_PAGE / 2) return { fragments: [], unsureWords: [] };

  const language = languageOf(best.page.text);
  const lines = linesOf(language === 'eng' ? best.page : await read(best.image, language));
  const unsure = lines
    .flatMap(({ words }) => words)
    .filter(({ confidence }) => confidence < SURE_WORD);
  const sizes = lines.map(sizeOf);
  const fragments = lines.flatMap((line) => toFragments(line, usualSize(sizeOf(line), sizes)));
  return { fragments, unsureWords: unsure.map(({ text }) => text) };
}

const linesOf = (page: Tesseract.Page) =>
  (page.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines);

/** Tesseract can read a page on its side, but its boxes then lie the wrong way for the layout. */
function legibility(page: Tesseract.Page): number {
  const shapes = linesOf(page).map(({ bbox }) => (bbox.x1 - bbox.x0) / (bbox.y1 - bbox.y0));
  return median(shapes) > 1 ? page.confidence : 0;
}

function languageOf(text: string): string {
  const words = wordsOf(text);
  const counts = COMMON_WORDS.map(([language, common]) => ({
    language,
    count: words.filter((word) => common.has(word)).length,
  }));
  return counts.toSorted((a, b) => b.count - a.count)[0]?.language ?? 'eng';
}

/** An engine holds about 100 MB, and starts quickly beside the time a page takes, so none is kept. */
async function read(image: Buffer, language: string): Promise<Tesseract.Page> {
  const data = createRequire(import.meta.url).resolve(
    `@tesseract.js-data/${language}/package.json`,
  );
  const engine = await Tesseract.createWorker(language, Tesseract.OEM.LSTM_ONLY, {
    // With a folder for its data, tesseract.js downloads nothing.
    langPath: join(dirname(data), '4.0.0_best_int'),
    cacheMethod: 'none',
    // Without a handler, a failure is also thrown where nothing can catch it.
    errorHandler: () => {},
  });

  try {
    await engine.setParameters({
      tessedit_pageseg_mode: Tesseract.PSM.AUTO,
      user_defined_dpi: '240',
      debug_file: '/dev/null',
    });
    return (await engine.recognize(image, { rotateAuto: true }, { blocks: true, text: true })).data;
  } finally {
    await engine.terminate();
  }
}

const sizeOf = (line: Tesseract.Line) => line.rowAttributes.rowHeight * POINTS_PER_PIXEL;

/** Measured heights scatter, so they are rounded to wide steps from that of the body text. */
function usualSize(size: number, all: number[]): number {
  const body = median(all);
  const steps = Math.max(0, Math.round(Math.log(size / body) / Math.log(SIZE_STEP)));
  return Math.round(body * SIZE_STEP ** steps);
}

function toFragments({ words, baseline, text: line }: Tesseract.Line, size: number): Fragment[] {
  const y = ((baseline.y0 + baseline.y1) / 2) * POINTS_PER_PIXEL;
  const fragments: Fragment[] = [];

  for (const [index, word] of words.entries()) {
    // Icons and bullets come out as stray marks or single letters.
    const isBullet = index === 0 && words.length > 2 && /^[e«»°¢*+=.-]$/.test(word.text);
    const text =
      index === 0 && !line.includes('»', 1) ? word.text.replace(GLUED_BULLET, '• ') : word.text;
    const run = { text: isBullet ? '•' : text, size, bold: false, italic: false };
    const [left, right] = [word.bbox.x0 * POINTS_PER_PIXEL, word.bbox.x1 * POINTS_PER_PIXEL];
    const last = fragments.at(-1);
    const gap = last ? (left - last.right) / size : Infinity;

    // OCR is often unsure of a short name such as "C#", but that stands amid its sentence.
    const isInSentence =
      gap < WORD_GAP &&
      /^[\p{L}\p{N}]/u.test(word.text) &&
      !/[\d@]/.test(words[index + 1]?.text ?? '');
    const isScrap = word.confidence < 50 && word.text.length < 3 && !/^[-–—]|\.$/.test(word.text);
    if (isScrap && !isBullet && !isInSentence) continue;

    if (last && gap < CELL_GAP) {
      last.runs.push({ ...run, text: ` ${run.text}` });
      last.right = right;
    } else {
      fragments.push({ runs: [run], left, right, y, size });
    }
  }
  return fragments;
}
