import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { damaged, textOf } from '../../../../test/kit/fuzz.ts';
import { bareWorkbook, workbook } from '../fixtures/workbook.ts';
import { UnreadableTable, wholeTable } from '../table.ts';
import { readXlsx } from './read-xlsx.ts';
import { inspectImportFile } from './screen.ts';

/** Gives how many of the files were read, so that a test can see that it got past the door. */
async function readOrRefuse(files) {
  let read = 0;

  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      if (!inspectImportFile(file).ok) return;
      const table = await readXlsx(file)
        .then(wholeTable)
        .catch((error) => (error instanceof UnreadableTable ? null : Promise.reject(error)));
      if (!table) return;

      // A row's line is the key of its remark.
      const lines = table.rows.map(({ line }) => line);
      expect(lines).toEqual([...new Set(lines)].toSorted((a, b) => a - b));
      expect(
        table.rows.flatMap(({ cells }) => [...cells]).every((cell) => typeof cell === 'string'),
      ).toBe(true);
      read += 1;
    }),
    { seed: 9, numRuns: 200 },
  );
  return read;
}

const many = (piece) => fc.array(piece, { maxLength: 4 }).map((some) => some.join(''));
const attribute = (name, values) =>
  fc.constantFrom('', ...values.map((value) => ` ${name}="${value}"`));
const element = (name, attributes, inside) =>
  fc
    .tuple(fc.tuple(...attributes), inside)
    .map(([given, text]) => `<${name}${given.join('')}>${text}</${name}>`);

test('any text and number that a spreadsheet library writes is read back', async () => {
  const words = textOf(['Zoë', '李', '😀', '&amp;', ']]>', ...'<>&"\' \n\t='], 6).map(
    (text) => `x${text}x`,
  );
  const rows = fc.array(fc.tuple(words, fc.oneof(words, fc.integer())), { minLength: 1 });

  await fc.assert(
    fc.asyncProperty(rows, async (written) => {
      const table = await wholeTable(
        await readXlsx(await workbook([['Name', 'Phone'], ...written])),
      );
      expect(table.rows.map(({ cells }) => cells)).toEqual(
        written.map((cells) => cells.map(String)),
      );
    }),
    { seed: 9, numRuns: 20 },
  );
});

test('cells with any places, types, styles and values are read or refused', async () => {
  const value = fc.constantFrom(
    '',
    '0',
    '1',
    '-1',
    '0.5',
    '45356',
    '1e400',
    'length',
    '_xD83D_',
    'Ann',
  );
  const inside = fc.oneof(element('v', [], value), element('is', [], element('t', [], value)));
  const cell = element(
    'c',
    [
      attribute('r', ['A1', 'B9', 'A', 'b2', '7', '']),
      attribute('t', ['s', 'b', 'd', 'e', 'n', 'str', 'inlineStr', '?']),
      attribute('s', ['0', '1', '-1', 'length']),
    ],
    inside,
  );
  const parts = fc.record({
    rows: many(element('row', [attribute('r', ['0', '3', '4', '9999999', '-1', 'x'])], many(cell))),
    texts: many(element('si', [], many(element('t', [], value)))),
    styles: element(
      'cellXfs',
      [],
      many(element('xf', [attribute('numFmtId', ['0', '14', '164', 'x'])], value)),
    ),
  });

  expect(await readOrRefuse(parts.map(bareWorkbook))).toBeGreaterThan(50);
});

test('a workbook with any of its bytes changed is read or refused', async () => {
  expect(await readOrRefuse(damaged(bareWorkbook({})))).toBeGreaterThan(5);
});
