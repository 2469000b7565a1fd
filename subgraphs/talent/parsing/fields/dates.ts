import { FROM, MONTHS, PRESENT, SEASON, SINCE, UNTIL } from '../words/calendar.ts';
import { fold } from '../words/vocabulary.ts';

/** Offsets are into the text that was searched. */
type Found = { start: number; end: number };
export type FoundDate = Found & { value: string };
export type Period = Found & {
  from: FoundDate;
  to?: FoundDate;
  isCurrent: boolean;
  isRange: boolean;
};

const YEAR = '(?:19[5-9]\\d|20[0-4]\\d)';
const DAY = '(?:[0-3]?\\d)';
const NUMBER = '(?:0?[1-9]|1[0-2])';
// The names of months are overwritten with capitals before the search, which keeps the patterns small.
const MONTH = 'M+';
const NAMED = `(?:${MONTH}|${SEASON})\\.?`;
const DATE = [
  `(?:${DAY}(?:st|nd|rd|th|\\.)?[ -])?${NAMED}(?: ${DAY}(?:st|nd|rd|th)?,)?(?:,? | de | del | of | ?[,/–'’‘-] ?)?${YEAR}(?: ?г(?:ода|\\.)?)?`,
  `${NAMED} ?['’‘] ?\\d\\d`,
  `${DAY}[./-]${DAY}[./-]${YEAR}`,
  `${NUMBER}(?: ?/ ?|\\. ?|-)${YEAR}`,
  `${YEAR}[./-]${NUMBER}(?:[./-]\\d\\d)?(?![\\d/])`,
  `${YEAR}[年년](?: ?${NUMBER}[月월])?`,
  `${YEAR}\\.? ${MONTH}\\.?(?! ?\\d)`,
  YEAR,
].join('|');
// Too little to be a date alone, but clear as one end of a range. `09.00` and `12.30` are times.
const SHORT_DATE = [
  `(?:${DAY}-)?${MONTH}\\.?[ -]?\\d\\d`,
  `${DAY}/${DAY}/\\d\\d`,
  `${NUMBER}/\\d\\d`,
  `(?:0[1-9]|1[0-2])\\.(?!00)[0-2]\\d`,
].join('|');
// A table may give each end a column of its own.
const NEXT_CELL = `\\t(?=(?:${MONTH}\\.? |${NUMBER}/)?${YEAR}(?:\\t|$))`;
const DASH = `\\s?(?:[-–—−‒―~〜→➔>]{1,3}|\\s(?:${UNTIL})\\s)\\s?(?:(?:${UNTIL}) )?|${NEXT_CELL}`;
const START = '(?<![\\p{L}\\p{N}$€£#@+])';
const END = '(?![\\p{L}\\p{N}%+@])';

const HINT = /(?:19|20)\d\d|['’‘/] ?\d\d\b|\d\d ?(?:[-–—]|to )/i;
const RANGE = new RegExp(
  `${START}(?:(?:${FROM}|${SINCE}) )?(${DATE}|${SHORT_DATE}|(?:${MONTH})\\.?|(?:0[1-9]|1[0-2])\\.?)` +
    `(?:${DASH}|\\s(?=${PRESENT}))(?:(${DATE}|${SHORT_DATE}|\\d\\d)|(${PRESENT}))${END}`,
  'dgu',
);
const SINGLE = new RegExp(`${START}(?:(${SINCE}) )?(${DATE})${END}( ?[-–—](?=\\t|\\)|$))?`, 'dgu');

type Searched = { marked: string; lowerCase: string };

/** The dates of a template that nobody filled in. */
export const UNFILLED_PERIOD =
  /(?:(?:\p{L}{3,9}\.? |mm\/)?(?:(?:20|19)[xy]{2}|yyyy|xxxx)|month,? year)(?: ?[-–—] ?(?:present|current))?/iu;

/** The pattern is tried at every letter, so a line must first show a sign of it. */
export const hasUnfilledPeriod = (text: string): boolean =>
  /xx|yy|xy|yx|month/i.test(text) && UNFILLED_PERIOD.test(text);

/** The first range of dates in a line, or else its first date. */
export function findPeriod(text: string): Period | undefined {
  const hint = HINT.exec(text);
  if (!hint) return undefined;

  // The patterns are costly, and no date begins further before its digits than this.
  const from = Math.max(0, hint.index - 40);
  // `İ` is the one letter whose lower case is longer, which would shift the offsets.
  const lowerCase = text.replaceAll('İ', 'i').toLowerCase();
  const marked = lowerCase.replaceAll(/\p{L}{3,}/gu, (word) =>
    MONTHS.has(fold(word)) ? 'M'.repeat(word.length) : word,
  );

  const line = { marked, lowerCase };
  return findRange(line, from) ?? findSingle(line, from);
}

function findRange({ marked, lowerCase }: Searched, offset: number): Period | undefined {
  RANGE.lastIndex = offset;
  const match = RANGE.exec(marked);
  const [fromAt, toAt] = [match?.indices?.[1], match?.indices?.[2]];
  if (!match || !fromAt) return undefined;

  const [whole, , , present] = match;
  const [fromText, toText] = [lowerCase.slice(...fromAt), toAt ? lowerCase.slice(...toAt) : ''];
  const order = dayOrder(fromText) ?? dayOrder(toText);
  const [from, to] = [readDate(fromText, order), readDate(toText, order)];

  // `2011–13` ends in a year, and `2011-05` is one month.
  if (/^\d\d$/.test(toText)) {
    const isMonth = /^\d{4}-(0\d|1[0-2])$/.test(`${fromText}${whole.at(-3)}${toText}`);
    const year = from.year && from.year + ((Number(toText) - (from.year % 100) + 100) % 100);
    if (!from.year || !year || year - from.year > 30 || (isMonth && year - from.year > 6)) {
      return undefined;
    }
    Object.assign(to, { year, month: undefined });
  }

  // `March – June 2020` names its year once.
  const year = from.year ?? (to.year && to.year - ((from.month ?? 0) > (to.month ?? 12) ? 1 : 0));
  if (!year || (!from.year && !to.month)) return undefined;

  return {
    start: match.index,
    end: match.index + whole.length,
    from: { value: format(year, from.month), start: fromAt[0], end: fromAt[1] },
    to:
      toAt && to.year
        ? { value: format(to.year, to.month), start: toAt[0], end: toAt[1] }
        : undefined,
    isCurrent: present !== undefined,
    isRange: true,
  };
}

function findSingle({ marked, lowerCase }: Searched, offset: number): Period | undefined {
  SINGLE.lastIndex = offset;
  const match = SINGLE.exec(marked);
  const at = match?.indices?.[2];
  const text = at ? lowerCase.slice(...at) : '';
  const { year, month } = readDate(text, dayOrder(text));
  if (!match || !at || !year) return undefined;

  const isOpen = Boolean(match[1] ?? match[3]);
  return {
    start: match.index,
    end: match.index + match[0].length,
    from: { value: format(year, month), start: at[0], end: at[1] },
    isCurrent: isOpen,
    isRange: isOpen,
  };
}

type DayOrder = 'day first' | 'month first' | undefined;

/** Which of a date's first two numbers is the day, if the date itself shows it. */
function dayOrder(text: string): DayOrder {
  const [, first, mark, second] = /^(\d\d?)([./-])(\d\d?)[./-]\d/.exec(text) ?? [];
  if (Number(second) > 12) return 'month first';
  return Number(first) > 12 || mark === '.' ? 'day first' : undefined;
}

function readDate(text: string, order: DayOrder): { year?: number; month?: number } {
  const words = fold(text).match(/\p{L}{3,}|q(?=\d)/gu) ?? [];
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const fullYear = numbers.find((number) => number > 1900);
  const year = fullYear ?? expandYear(numbers.at(-1));
  const [first, second] = numbers;

  if (words.length > 0) return { year, month: words.map((word) => MONTHS.get(word)).find(Boolean) };
  if (first === fullYear) return { year, month: second };
  if (numbers.length === 1) return { month: first };
  if (numbers.length === 2 || order === 'month first') return { year, month: first };

  // In `03/04/2020` the month could be either, so only the year is kept.
  return { year, month: order === 'day first' || first === second ? second : undefined };
}

const expandYear = (short: number | undefined) =>
  short === undefined ? undefined : short + (short < 50 ? 2000 : 1900);

const format = (year: number, month: number | undefined) =>
  month && month <= 12 ? `${year}-${String(month).padStart(2, '0')}` : String(year);
