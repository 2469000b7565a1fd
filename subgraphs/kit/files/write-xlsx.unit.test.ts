import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import excel from 'exceljs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { writeXlsx } from './write-xlsx.ts';

async function readBack(...table) {
  const book = await new excel.Workbook().xlsx.load(await buffer(writeXlsx(...table)));
  return book.worksheets[0];
}

const valuesOf = (sheet, number, width) =>
  Array.from({ length: width }, (_, index) => sheet.getCell(number, index + 1).value ?? '');

test('another library reads every cell as it was given', async () => {
  const cell = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'<>&"\' \t\r\n=a') }),
    fc.integer().map((cents) => cents / 100),
  );
  const headings = Array.from({ length: 30 }, (_, index) => `Column ${index}`);
  const row = fc.array(cell, { minLength: 30, maxLength: 30 });

  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(row, { maxLength: 3 }), { maxLength: 3 }),
      async (chunks) => {
        const sheet = await readBack('People', headings, chunks);
        const rows = [headings, ...chunks.flat()];

        expect(rows.map((_, index) => valuesOf(sheet, index + 1, 30))).toEqual(rows);
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test('headings are bold and stay in view, and text is formatted as text', async () => {
  const sheet = await readBack('Pay / time: <all> of the departments', ['A', 'B'], [[['=1+1', 2]]]);

  expect(sheet.name).toBe('Pay   time  <all> of the depart');
  expect(sheet.views).toMatchObject([{ state: 'frozen', ySplit: 1 }]);
  expect(sheet.getCell('A1').font.bold).toBe(true);
  expect([sheet.getCell('A2').numFmt, sheet.getCell('B2').numFmt]).toEqual(['@', undefined]);
});

test('what XML cannot hold is left out, and what looks like an escape stays text', async () => {
  const file = await buffer(writeXlsx('People', ['A'], [[['a\u0001\uD800b _x0041_']]]));

  expect(strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml'])).toContain('>ab _x005F_x0041_<');
});

test('rows are asked for only as the file is taken', async () => {
  let given = 0;
  async function* endless() {
    for (;;) yield [[++given]];
  }

  const pieces = writeXlsx('People', ['A'], endless());
  await pieces.next();
  await pieces.next();

  expect(given).toBe(2);
});
