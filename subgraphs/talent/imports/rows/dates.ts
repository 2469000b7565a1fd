import { DAY } from '../../../kit/durations.ts';
import type { DateOrder } from '../../generated.ts';
import { keyOf } from '../columns.ts';

const LONGEST_DATE = 60;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const MONTHS = ['en', 'de', 'fr', 'es', 'nl'].flatMap((language) => {
  const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, index) => keyOf(format.format(Date.UTC(2000, index))));
});

function dayOf(year = '', month = '', day = ''): string | null {
  if (year.length !== 2 && year.length !== 4) return null;

  const text = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(text).toJSON()?.startsWith(text) ? text : null;
}

/** The last word that is a month, since a weekday before it may begin like one. */
function monthNamed(text: string): string | undefined {
  const places = (text.match(/\p{L}{3,}/gu) ?? []).map((word) =>
    MONTHS.findIndex((month) => month.startsWith(keyOf(word))),
  );
  const place = places.findLast((one) => one >= 0);
  return place === undefined ? undefined : String((place % 12) + 1);
}

/** The day as `2024-03-31`, or null if the text is none. The time of day is left out. */
export function readDate(cell: string, order: DateOrder): string | null {
  if (cell.length > LONGEST_DATE) return null;
  const text = cell.replace(/[T\s,]+\d{1,2}:\d\d.*$/, '');

  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    return new Date(SPREADSHEET_EPOCH + parseInt(text, 10) * DAY).toISOString().slice(0, 10);
  }
  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first, second, third] = numbers;
  const isYearFirst = first?.length === 4;

  const month = monthNamed(text);
  if (numbers.length !== (month ? 2 : 3)) return null;
  if (month) return isYearFirst ? dayOf(first, month, second) : dayOf(second, month, first);
  if (isYearFirst) return dayOf(first, second, third);
  return order === 'DAY_FIRST' ? dayOf(third, second, first) : dayOf(third, first, second);
}

/** A date that is none in the given order is read in the other. */
export function readDatePreferring(cell: string, order: DateOrder): string | null {
  return (
    readDate(cell, order) ?? readDate(cell, order === 'DAY_FIRST' ? 'MONTH_FIRST' : 'DAY_FIRST')
  );
}

/** `2024-03`, or `2024` if that is all that the text says. Null if it is no date. */
export function readMonth(cell: string, order: DateOrder): string | null {
  const day = readDatePreferring(cell, order);
  if (day) return day.slice(0, 7);
  if (cell.length > LONGEST_DATE) return null;

  // The number of a quarter or a half is no month.
  const numbers = cell.match(/(?<![qh])\d+/gi) ?? [];
  const [year, month = monthNamed(cell), more] = numbers.toSorted((a, b) => b.length - a.length);
  if (year?.length !== 4 || more) return null;
  return month ? (dayOf(year, month, '1')?.slice(0, 7) ?? null) : year;
}

/** The order that a column's own dates prove, or else one of them that can be read both ways. */
export async function findDateOrder(
  cells: AsyncIterable<string> | Iterable<string>,
): Promise<{ order: DateOrder } | { ambiguous: string }> {
  const proved = new Set<DateOrder>();
  let ambiguous: string | undefined;

  for await (const cell of cells) {
    const [dayFirst, monthFirst] = [readDate(cell, 'DAY_FIRST'), readDate(cell, 'MONTH_FIRST')];
    if (dayFirst === monthFirst) continue;

    if (dayFirst && monthFirst) ambiguous ??= cell;
    else proved.add(dayFirst ? 'DAY_FIRST' : 'MONTH_FIRST');
  }

  const [order = 'DAY_FIRST'] = proved;
  return ambiguous && proved.size !== 1 ? { ambiguous } : { order };
}
