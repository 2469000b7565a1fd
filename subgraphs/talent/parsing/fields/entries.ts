import type { Span } from '../../../kit/contracts/cv.ts';
import { spanOf, type TextLine } from '../layout/compose.ts';
import { classify } from './classify-lines.ts';
import type { Dates, EntryLine } from './entry-line.ts';
import { titleScore } from './phrase-kinds.ts';
import type { Phrase } from './phrases.ts';

/** One job: the phrases that name it, and the span that also covers its description. */
export type Entry = { dates?: Dates; phrases: Phrase[]; span: Span; hasDescription: boolean };

const MOST_HEAD_LINES = 3;
const MOST_LINES_TO_DATE = 6;

/**
 * Each date anchors an entry. The lines that name it may stand above or below the date; the first
 * entry shows how many stand above, because nothing comes before it.
 */
export function findEntries(section: TextLine[]): Entry[] {
  const lines = classify(section);
  const anchors = findAnchors(lines);
  const starts = datesComeLast(lines, anchors)
    ? [0, ...anchors.slice(0, -1).map((at) => at + 1)]
    : findStarts(lines, anchors);

  return anchors.map((anchor, index) => {
    const start = starts[index] ?? anchor;
    const own = lines.slice(start, starts[index + 1]);
    const heads = [
      ...leadingHeads(own.slice(0, anchor - start)),
      ...own.slice(anchor - start, anchor - start + 1),
      ...leadingHeads(own.slice(anchor - start + 1)),
    ];

    const lateTitle = heads.some(namesTitle) ? undefined : titleBelow(own, heads);
    if (lateTitle) heads.push(lateTitle);

    return {
      dates: lines[anchor]?.dates,
      phrases: own.flatMap((line) =>
        line.phrases.filter(({ label }) => label ?? heads.includes(line)),
      ),
      span: spanOf(own.map(({ line }) => line)),
      hasDescription: own.some(({ isHead }) => !isHead),
    };
  });
}

/** A sentence about the employer, or its trade, may stand between its name and the title. */
function titleBelow(own: EntryLine[], heads: EntryLine[]): EntryLine | undefined {
  const title = own.slice(0, heads.length + 3).find(namesTitle);
  if (title?.phrases.length !== 1) return undefined;

  const names = heads.flatMap(({ phrases }) => phrases).filter(({ isPlace }) => !isPlace);
  const opensDescription =
    own[own.indexOf(title) + 1]?.isHead === false && !/ (?:to|with|for) /.test(title.line.text);
  return names.length < 2 || opensDescription ? title : undefined;
}

function leadingHeads(lines: EntryLine[]): EntryLine[] {
  const firstDescription = lines.findIndex(({ isHead }) => !isHead);
  return lines.slice(
    0,
    Math.min(firstDescription < 0 ? Infinity : firstDescription, MOST_HEAD_LINES + 1),
  );
}

const namesTitle = ({ phrases }: EntryLine) => phrases.some(({ text }) => titleScore(text) > 2);
const isBare = (line: EntryLine | undefined) => line?.phrases.every(({ isPlace }) => isPlace);

function findAnchors(lines: EntryLine[]): number[] {
  const where = (test: (line: EntryLine, index: number) => boolean) =>
    lines.flatMap((line, index) => (test(line, index) ? index : []));
  if (!lines.some(({ isDated }) => isDated)) return where(namesTitle);

  // A job without dates shows by a title in the bold type of the dated ones.
  const model = lines.find((entry, index) => namesTitle(entry) && isNearDate(lines, index))?.line;
  const isLikeModel = (entry: EntryLine) =>
    entry.line.bold && entry.line.style === model?.style && namesTitle(entry);

  return where(
    (entry, index) => entry.isDated || (isLikeModel(entry) && !isNearDate(lines, index)),
  );
}

function isNearDate(lines: EntryLine[], index: number): boolean {
  const above = leadingHeads(lines.slice(Math.max(0, index - 4), index).toReversed());
  const below = leadingHeads(lines.slice(index, index + 5));
  return [...above, ...below, lines[index + 2]].some((entry) => entry?.isDated);
}

function datesComeLast(lines: EntryLine[], anchors: number[]): boolean {
  const isDescribedFirst = lines.slice(0, anchors[0]).some(({ isHead }) => !isHead);
  return (
    isDescribedFirst &&
    anchors.at(-1) === lines.length - 1 &&
    anchors.every((at) => isBare(lines[at]))
  );
}

function findStarts(lines: EntryLine[], anchors: number[]): number[] {
  const first = anchors[0] ?? 0;
  const model = lines.slice(headStart(lines, first, -1, MOST_HEAD_LINES + 1), first + 1);

  return anchors.map((anchor, index) => {
    const floor = anchors[index - 1] ?? -1;
    const furthest = headStart(lines, anchor, floor, model.length - 1);
    const start =
      furthest + (index > 0 ? countStrays(lines.slice(furthest, anchor + 1), model) : 0);

    if (start - 1 > floor && followsEmployer(lines, start)) return start - 1;
    return titleAbove(lines, start, anchor, floor) ?? start;
  });
}

/** Under an employer in the margin, the date may stand level with the middle of the description. */
function titleAbove(
  lines: EntryLine[],
  start: number,
  anchor: number,
  floor: number,
): number | undefined {
  if (
    lines
      .slice(start, anchor + 3)
      .some((entry, step) => namesTitle(entry) && (start + step <= anchor || !entry.line.isSpaced))
  )
    return undefined;

  for (let at = start; at > floor && anchor - at <= MOST_LINES_TO_DATE; at -= 1) {
    const entry = lines[at];
    if (entry && (entry.line.isSpaced || at === 0)) return namesTitle(entry) ? at : undefined;
  }
  return undefined;
}

/** A later entry may have fewer lines than the first, so that some above it are not its own. */
function countStrays(heads: EntryLine[], model: EntryLine[]): number {
  const top = heads[0]?.line;
  const opensAlike = top?.isSpaced || top?.style === model[0]?.line.style;
  const afterGap = opensAlike
    ? 0
    : heads.findLastIndex((head) => head.line.isSpaced && !isBare(head));

  const fits = ({ line }: EntryLine) =>
    line.bold || model.some((known) => known.line.style === line.style);
  const own = heads.findIndex((head, index) => index >= afterGap && fits(head));
  return own < 0 ? heads.length - 1 : own;
}

/** It may also have one more: an employer's name, set off from the description before it. */
function followsEmployer(lines: EntryLine[], start: number): boolean {
  const above = lines[start - 1];
  if (!above?.isHead || lines[start - 2]?.isHead) return false;
  return above.line.bold || (above.line.isSpaced && !lines[start]?.line.isSpaced);
}

function headStart(lines: EntryLine[], anchor: number, floor: number, most: number): number {
  let start = anchor;
  while (start - 1 > floor && anchor - start < most && lines[start - 1]?.isHead) start -= 1;

  // A description may come between the name of an entry and its date, or between employer and title.
  const [above, own] = [lines[anchor - 2], lines[anchor]];
  const isUnderEmployer =
    above &&
    own?.phrases.length === 1 &&
    namesTitle(own) &&
    !namesTitle(above) &&
    !lines[anchor - 1]?.line.isBullet;
  if (
    start === anchor &&
    (isBare(own) || isUnderEmployer) &&
    most > 0 &&
    anchor - 2 > floor &&
    above?.isHead
  ) {
    return headStart(lines, anchor - 2, floor, most - 2);
  }
  return start;
}
