import { textOf } from '../document.ts';
import { findPeriod } from '../fields/dates.ts';
import { headingKind } from '../fields/headings.ts';
import { type Fragment, median, type Row } from './rows.ts';

/** Rows `from` up to `to` are two columns that part at `x`. */
export type Gutter = { x: number; from: number; to: number };

type Traits = { isHeading: boolean; isDate: boolean; isContact: boolean; isWord: boolean };

const MOST_CANDIDATES = 24;
const known = new WeakMap<Fragment, Traits>();

function traits(fragment: Fragment): Traits {
  const cached = known.get(fragment);
  if (cached) return cached;

  const text = textOf(fragment).trim();
  const found = {
    isHeading: !/^\p{Ll}.*[ .,]|:$/u.test(text) && headingKind(text) !== undefined,
    isDate: text.length < 45 && findPeriod(text) !== undefined,
    isContact: /\w@\w/.test(text),
    isWord: /[\p{L}\p{N}]{2}/u.test(text),
  };
  known.set(fragment, found);
  return found;
}

/** The white channel that parts the most text into two columns that are read separately. */
export function findGutter(rows: Row[]): Gutter | undefined {
  let best: Gutter | undefined;
  let bestScore = 0;

  for (const x of candidates(rows)) {
    let from = 0;

    for (let to = 0; to <= rows.length; to += 1) {
      if (rows[to]?.every(({ left, right }) => left >= x || right <= x - 2)) continue;

      const score = to - from > 3 ? columnScore(rows.slice(from, to), x) : 0;
      if (score > bestScore) [best, bestScore] = [{ x, from, to }, score];
      from = to + 1;
    }
  }
  return best;
}

/** The places where text most often begins. */
function candidates(rows: Row[]): number[] {
  const counts = new Map<number, number>();
  for (const fragment of rows.flat()) {
    const x = Math.floor(fragment.left / 3) * 3 - 1;
    counts.set(x, (counts.get(x) ?? 0) + (traits(fragment).isHeading ? 5 : 1));
  }

  const commonest = [...counts].toSorted((a, b) => b[1] - a[1]).slice(0, MOST_CANDIDATES);
  return commonest.map(([x]) => x).toSorted((a, b) => a - b);
}

/**
 * Zero where the channel only parts dates, labels or headings from the text that they belong to:
 * those rows must be read across.
 */
function columnScore(rows: Row[], x: number): number {
  const words = rows.map((row) => row.filter((fragment) => traits(fragment).isWord));
  const left = describe(words.map((row) => row.filter((fragment) => fragment.left < x)));
  const right = describe(words.map((row) => row.filter((fragment) => fragment.left >= x)));
  const [minor, major] = left.length < right.length ? [left, right] : [right, left];
  if (minor.rows < 3 || countAbreast(words, x) < minor.rows / 8) return 0;

  // Cells of a table share their baselines exactly; two columns do so only by chance.
  const isLevel = (row: Row) =>
    row.some((a) => a.left < x && row.some((b) => b.left >= x && Math.abs(a.y - b.y) < a.size / 8));
  const levelShare = words.filter(isLevel).length / Math.max(1, minor.rows - minor.headings);
  const holdsDates = minor.dates > 0 && minor.dates >= (minor.rows - minor.headings) / 4;
  const holdsHeadings = minor.headings >= minor.rows / 2;

  const isTable =
    levelShare > 0.7 &&
    (holdsDates ? major.dates < minor.dates / 2 : major.headings < minor.headings / 3);
  const bothHaveSections = minor.headings > 0 && major.headings > 0 && !isTable;
  const isContactBar =
    minor.contacts > 0 && major.headings > 0 && !holdsDates && (levelShare < 0.8 || minor.rows < 8);
  const isLoose =
    minor.rows > 5 && levelShare < 0.45 && !holdsDates && (minor.headings === 0 || major.dates > 1);
  if (holdsHeadings || !(bothHaveSections || isContactBar || isLoose)) return 0;

  return minor.rows + 3 * Math.min(minor.headings, major.headings) + major.rows / 10;
}

/** Centred lines between short ones leave a channel too, but never stand beside them. */
function countAbreast(rows: Row[], x: number): number {
  return rows.filter((row, index) => {
    const near = [
      ...row,
      ...(rows[index + 1] ?? []).filter(({ y, size }) => y - (row[0]?.y ?? 0) < size),
    ];
    return near.some(({ left }) => left < x) && near.some(({ left }) => left >= x);
  }).length;
}

function describe(side: Row[]) {
  const rows = side.filter((row) => row.length > 0);
  const count = (test: (row: Row) => boolean) => rows.filter(test).length;
  // A heading beyond the side's own text heads a third column.
  const edge = median(rows.map((row) => row[0]?.right ?? 0));

  return {
    rows: rows.length,
    length: rows.flat().reduce((sum, { left, right }) => sum + right - left, 0),
    headings: count(
      (row) => row.length === 1 && row.every((part) => traits(part).isHeading && part.left < edge),
    ),
    dates: count((row) => row.some((part) => traits(part).isDate)),
    contacts: count((row) => row.some((part) => traits(part).isContact)),
  };
}
