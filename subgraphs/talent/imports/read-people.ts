import type { Person } from '../duplicates/detection/person.ts';
import type { DateOrder } from '../generated.ts';
import { type Field, guessField, unguarded } from './columns.ts';
import { findDateOrder, readMonth } from './rows/dates.ts';
import { type Row, type Table, UnreadableTable } from './table.ts';

type Fields = (Field | undefined)[];

export const ROUNDED_NUMBER = /^\d([.,]\d+)?e\+\d+$/i;
export const BETWEEN_PHONES = /[,;|\n]|\/(?=\s*[+0(][^/]{8})/;

type NameCells = Partial<Record<'whole' | 'first' | 'middle' | 'last', string>>;

export function wholeName({
  whole,
  first,
  middle,
  last,
  hasLastColumn,
}: NameCells & { hasLastColumn: boolean }): string {
  // Beside a first name and no last name, as in German files, "Name" is the last name.
  const wholeIsLast = !hasLastColumn && first && !whole?.includes(first);
  const parts = [first, middle, wholeIsLast ? whole : last].filter(Boolean).join(' ');
  return wholeIsLast || (first && last) ? parts : (whole ?? parts);
}

/** A cell without a digit, such as "present", names no month. */
function monthIn(cell: string | undefined, order: DateOrder, line: number): string | undefined {
  if (!cell || !/\d/.test(cell)) return undefined;

  const month = readMonth(cell, order);
  if (month) return month;
  throw new UnreadableTable(
    `Line ${line} has a date that cannot be read. Write 2024-03-31, 2024-03 or 2024.`,
  );
}

async function dateOrderOf(rows: Row[], fields: Fields): Promise<DateOrder> {
  const columns = [fields.indexOf('startDate'), fields.indexOf('endDate')];
  const found = await findDateOrder(
    rows.flatMap(({ cells }) => columns.flatMap((at) => cells[at] ?? [])),
  );
  if ('order' in found) return found.order;

  throw new UnreadableTable(
    `In "${found.ambiguous}", either the day or the month may come first. Write the dates as 2024-03-31.`,
  );
}

function toPerson({ line, cells }: Row, fields: Fields, order: DateOrder): Person {
  const all = (field: Field): string[] =>
    cells.filter((cell, index) => cell && fields[index] === field).map(unguarded);
  const one = (field: Field): string | undefined => all(field)[0];
  const list = (field: Field, separator: RegExp): string[] =>
    all(field).flatMap((cell) => cell.split(separator).flatMap((part) => part.trim() || []));

  const id = one('id');
  if (!id) throw new UnreadableTable(`Line ${line} has no id. Give it one, or remove the line.`);

  const rounded = all('phone').find((phone) => ROUNDED_NUMBER.test(phone));
  if (rounded) {
    throw new UnreadableTable(
      `Line ${line} has the phone number ${rounded}, which a spreadsheet has rounded. Format the column as text and export it again.`,
    );
  }

  const date = (field: Field): string | undefined => monthIn(one(field), order, line);
  const current = { title: one('title'), startDate: date('startDate'), endDate: date('endDate') };

  return {
    id,
    name: wholeName({
      whole: one('name'),
      first: one('firstName'),
      middle: one('middleName'),
      last: one('lastName'),
      hasLastColumn: fields.includes('lastName'),
    }),
    emails: list('email', /[\s,;|]/),
    phones: list('phone', BETWEEN_PHONES),
    employers: all('employer').map((name, index) => ({ name, ...(index === 0 && current) })),
    city: one('city'),
    links: list('link', /[\s,;|]/),
    documentHashes: list('documentHash', /[\s,;|]/),
  };
}

/** The people of a table whose rows each have an id of their own. Unknown columns are left out. */
export async function readPeople({ header, rows }: Table): Promise<Person[]> {
  const fields = header.map(guessField);
  const columns = `The columns are: ${header.join(', ')}.`;

  // With both "Candidate ID" and "id", the column named exactly so is the one meant.
  const exact = header.findIndex((heading) => heading.toLowerCase() === 'id');
  const idColumn = exact >= 0 ? exact : fields.indexOf('id');
  if (idColumn < 0) throw new UnreadableTable(`There is no "id" column. ${columns}`);
  if (!fields.some((field) => field === 'name' || field === 'lastName')) {
    throw new UnreadableTable(`There is no "name" or "last name" column. ${columns}`);
  }

  const used = fields.map((field, index) =>
    field === 'id' && index !== idColumn ? undefined : field,
  );
  const order = await dateOrderOf(rows, fields);
  const lines = new Map<string, number>();

  return rows.map((row) => {
    const person = toPerson(row, used, order);
    const earlier = lines.get(person.id);
    if (earlier) {
      throw new UnreadableTable(
        `Lines ${earlier} and ${row.line} both have the id "${person.id}".`,
      );
    }

    lines.set(person.id, row.line);
    return person;
  });
}
