import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readCsv } from './read-csv.ts';
import { readDate } from './rows/dates.ts';
import { UnreadableTable, wholeTable } from './table.ts';

const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((some) => some.join(''));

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
