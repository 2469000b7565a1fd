import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { textOf } from '../../../test/kit/fuzz.ts';
import { readCsv } from './read-csv.ts';
import { readDate } from './rows/dates.ts';
import { readRow } from './rows/read-row.ts';
import { RefusedRow, UnreadableTable, wholeTable } from './table.ts';

test('any text is a table, or is refused with its cause', async () => {
  const pieces = ['name', 'email', 'sep=', 'Zoë', '😀', ...',;\t|"" \n\n\r\0\uFEFF'];
  const header = fc.constantFrom('', 'name,email\n', 'name;email\r\n');
  const encoding = fc.constantFrom('utf8', 'utf16le', 'latin1');

  await fc.assert(
    fc.asyncProperty(header, textOf(pieces, 25), encoding, async (top, rest, as) => {
      const outcome = await readCsv(Buffer.from(top + rest, as))
        .then(wholeTable)
        .catch((error) =>
          error instanceof UnreadableTable ? { rows: [] } : Promise.reject(error),
        );

      expect(outcome.rows).toBeInstanceOf(Array);
    }),
    { seed: 9, numRuns: 500 },
  );
});

test('any cell is a day of the calendar, or no date', () => {
  const pieces = ['2024', '0000', '99999', '02', '13', '29', '31', '7', 'März', 'may', '10:30'];
  const cells = textOf([...pieces, ...'T -/.,'], 6);

  fc.assert(
    fc.property(cells, fc.constantFrom('DAY_FIRST', 'MONTH_FIRST'), (cell, order) => {
      const day = readDate(cell, order);

      expect(day && new Date(day).toISOString().slice(0, 10)).toBe(day);
    }),
    { seed: 9, numRuns: 3000 },
  );
});

test('any row gives a person whose every text can be stored, or is refused', () => {
  const mapping = [
    'NAME',
    'FIRST_NAME',
    'LINK',
    'LOCATION',
    'TITLE',
    'SKILLS',
    'TAGS',
    'NOTES',
    'EMAIL',
  ];
  const cell = textOf(['Zoë', 'n/a', '="', '😀', '\uD83D', ...'\'",;| \n\0'], 5);
  const row = fc.tuple(
    fc.array(cell, { minLength: 8, maxLength: 8 }),
    fc.constantFrom('', 'zoe@example.test', '@'),
  );
  let read = 0;

  function entryOf(cells) {
    try {
      const entry = readRow({ line: 1, cells }, mapping, 'DAY_FIRST');
      read += 1;
      return entry;
    } catch (error) {
      if (error instanceof RefusedRow) return null;
      throw error;
    }
  }

  fc.assert(
    fc.property(row, (cells) => {
      // JSON spells a NUL and half a character in this way.
      expect(JSON.stringify(entryOf(cells.flat()))).not.toMatch(/\\u(0000|d[89a-f])/);
    }),
    { seed: 9, numRuns: 1000 },
  );
  expect(read).toBeGreaterThan(100);
});

test.each(['utf8', 'latin1'])(
  'a %s file’s accents are read, however far down they begin',
  async (encoding) => {
    const accented = 'Zoë Müller,Köln\nJosé Núñez,Málaga\n';
    const text = `name,city\n${`Ann Lee,${'Leeds and the north of England '.repeat(30)}\n`.repeat(1000)}${accented}`;

    const { rows } = await wholeTable(await readCsv(Buffer.from(text, encoding)));
    expect(rows.at(-1).cells).toEqual(['José Núñez', 'Málaga']);
  },
);
