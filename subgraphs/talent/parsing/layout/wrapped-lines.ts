import { textOf } from '../document.ts';
import { findPeriod } from '../fields/dates.ts';
import { headingKind } from '../fields/headings.ts';
import { isProse } from '../fields/phrase-kinds.ts';
import { HEADING_FILLERS } from '../words/headings.ts';
import { keyOf } from '../words/vocabulary.ts';
import { BULLET } from './compose.ts';
import type { Fragment, Row } from './rows.ts';
import { unwrap } from './unwrap.ts';

const HANGING_INDENT_IN_EMS = 2.2;
const CONNECTOR = /(?:[,&/-]| (?:and|of|the|for|in|at|und|für|de|des|du|et|la|y))$/i;
// In lower case only, since `ON` and `OR` end addresses.
const PREPOSITION = / (?:with|to|on|or|from|using|mit|avec|con)$/;
/** No name is this alone. */
const END_OF_NAME = /^(?:(?:College|University|School|Institute|Ltd|Inc|LLC|GmbH)\.?$|of \p{Lu})/u;

const trimmed = (fragment: Fragment) => textOf(fragment).trim();

/** Joins the dates and headings that a narrow margin has broken over two or three lines. */
export function unwrapLabels(rows: Row[]): Row[] {
  return unwrap(rows, (upper, lower, third) => {
    const [first, second] = [trimmed(upper), trimmed(lower)];
    if (first.length > 30 || second.length > 30 || !isAligned(upper, lower)) return false;

    const both = `${first} ${second}`;
    const all = third ? `${both} ${trimmed(third)}` : both;
    if (isWholePeriod(both) || isWholePeriod(all)) return true;

    const areTwoHeadings = headingKind(first) && headingKind(second) && !/^\p{Ll}/u.test(second);
    // `Work` can head a section alone, but not with `Experience` right under it.
    if (areTwoHeadings && !CONNECTOR.test(first) && !HEADING_FILLERS.has(keyOf(first)))
      return false;

    const areWords = /\p{L}/u.test(first) && /\p{L}/u.test(second);
    return areWords && sameType(upper, lower) && headingKind(both) !== undefined;
  });
}

/** Joins the lines of a column that were broken only because the next word did not fit. */
export function unwrapText(rows: Row[]): Row[] {
  const edge = rows
    .flat()
    .reduce((right, part) => (wordCount(part) > 3 ? Math.max(right, part.right) : right), 0);
  const lastLine = new Map<Fragment, Fragment>();

  return unwrap(rows.map(markItems), (upper, lower, _, beside) => {
    const last = lastLine.get(upper) ?? upper;
    if (!(isAligned(last, lower) || hangsUnder(upper, lower)) || standsAlone(upper, lower))
      return false;

    const limit = beside ? beside.left - 1.5 * lower.size : edge - lower.size / 2;
    const isFull = last.right + firstWordWidth(lower) > limit;
    const isWrapped =
      /\p{Ll}-$/u.test(trimmed(upper)) ||
      (END_OF_NAME.test(trimmed(lower)) && !END_OF_NAME.test(trimmed(upper))) ||
      (isOpen(upper, lower) && (isFull || wordCount(upper) > 4)) ||
      (isFull && (isOneName(upper, lower, beside) || (!beside && isOneSentence(upper, lower))));

    if (isWrapped) lastLine.set(upper, lower);
    return isWrapped;
  });
}

/** Word processors set a bullet a tab away from its text, which is then level with a wrapped line. */
const markItems = (row: Row): Row =>
  row.map((fragment, place) => {
    const before = row[place - 1];
    const mark = before ? trimmed(before) : '';
    const isBullet = mark.length === 1 && (BULLET.test(`${mark} `) || /\p{Co}/u.test(mark));
    return isBullet ? { ...fragment, followsBullet: true } : fragment;
  });

/** Text hangs under a line that a bullet or a date opens. */
function hangsUnder(upper: Fragment, lower: Fragment): boolean {
  const first = trimmed(upper);
  const indent = (lower.left - upper.left) / lower.size;

  if (indent <= 0) return false;
  if (findPeriod(first)?.start === 0) return first.length > 30;
  return BULLET.test(first) && indent < HANGING_INDENT_IN_EMS;
}

/** Headings, addresses, dates and new list items continue nothing. */
function standsAlone(upper: Fragment, lower: Fragment): boolean {
  const [first, second] = [trimmed(upper), trimmed(lower)];
  if (!sameType(upper, lower) || BULLET.test(second) || /\S@/.test(first + second)) return true;
  if (lower.followsBullet || headingKind(first) || headingKind(second)) return true;

  const period = findPeriod(second);
  const meetAtDate = period?.start === 0 || findPeriod(first)?.end === first.length;
  return period?.isRange === true || (meetAtDate && !isOpen(upper, lower));
}

const isOpen = (upper: Fragment, lower: Fragment) =>
  CONNECTOR.test(trimmed(upper)) ||
  PREPOSITION.test(trimmed(upper)) ||
  (/^\p{Ll}+(?:[ ,.]|$)/u.test(trimmed(lower)) && wordCount(upper) > 1);

/** A bold name that runs on, or the last words of a line that names a job in two types. */
function isOneName(upper: Fragment, lower: Fragment, beside: Fragment | undefined): boolean {
  const isTail = upper.runs.length > 1 && wordCount(lower) < 3 && trimmed(upper).length > 25;
  return (
    (isTail || lower.runs.every(({ bold }) => bold)) &&
    (beside !== undefined || wordCount(upper) > 2)
  );
}

function isOneSentence(upper: Fragment, lower: Fragment): boolean {
  const first = trimmed(upper);
  const isUnfinished = (isProse(first) || wordCount(upper) > 7) && !first.endsWith('.');
  return isUnfinished && isProse(`${first} ${trimmed(lower)}`);
}

function firstWordWidth(fragment: Fragment): number {
  const text = trimmed(fragment);
  return ((fragment.right - fragment.left) * (`${text} `.indexOf(' ') + 1)) / text.length;
}

const wordCount = (fragment: Fragment) => textOf(fragment).split(' ').length;

function isWholePeriod(text: string): boolean {
  const period = findPeriod(text);
  return (
    period !== undefined && period.start === 0 && period.end >= text.replace(/ ?[-–—]$/, '').length
  );
}

const isAligned = (a: Fragment, b: Fragment) =>
  [a.left - b.left, a.right - b.right, a.left + a.right - b.left - b.right].some(
    (shift) => Math.abs(shift) < 3,
  );

function sameType(upper: Fragment, lower: Fragment): boolean {
  const [a, b] = [upper.runs.at(-1), lower.runs[0]];
  return a?.bold === b?.bold && a?.italic === b?.italic && Math.abs(upper.size - lower.size) < 0.4;
}
