import { expect, test } from '@jest/globals';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readXlsx } from '../files/read-xlsx.ts';
import { workbook } from '../fixtures/workbook.ts';
import { readCsv } from '../read-csv.ts';
import { wholeTable } from '../table.ts';
import { findDateOrder, readDate } from './dates.ts';
import { guessMapping } from './mapping.ts';
import { readRow } from './read-row.ts';

async function entriesOf(table) {
  const { header, rows } = await wholeTable(await table);
  return rows.map((row) => readRow(row, guessMapping(header), 'DAY_FIRST'));
}
const read = (text) => entriesOf(readCsv(Buffer.from(text)));

test.each([
  '2024-03-05',
  '2024-03-05T09:30:00Z',
  '2024/3/5',
  '20240305',
  '5.3.2024',
  '05/03/24 9:30 AM',
  '5-Mar-24',
  'Tuesday, March 5th, 2024',
  '5. März 2024',
  '45356',
])('%s is the fifth of March', (text) => {
  expect(readDate(text, 'DAY_FIRST')).toBe('2024-03-05');
});

test('a column proves its own order of day and month, or gets a question', async () => {
  expect(await findDateOrder(['03/04/2024', '03/25/2024'])).toEqual({ order: 'MONTH_FIRST' });
  expect(await findDateOrder(['03/04/2024', '2024-03-25'])).toEqual({ ambiguous: '03/04/2024' });
  expect(await findDateOrder(['25/03/2024', '03/25/2024', '1/2/2024'])).toEqual({
    ambiguous: '1/2/2024',
  });
});

test.each([
  [',a@x.test,', 'no name'],
  ['Ann,a-at-x,', 'not valid'],
  ['Ann,a@x.test,2024-02-30', 'cannot be read'],
  ['Ann,a@x.test,2999-01-01', 'future'],
])('the row %s is refused with its reason', async (row, reason) => {
  await expect(read(`Name,Email,Applied\n${row}`)).rejects.toThrow(reason);
});

const people = [
  ['NAME', 'Phone', 'Date applied', 'Tags'],
  [],
  ['Zoë Lee', 447700900123, new Date('2024-03-05'), 'a; b'],
];

test('a workbook with a cover sheet, a title and typed cells reads like a clean file', async () => {
  const bytes = await workbook([['Exported in March']], [['Spring list'], [], ...people]);

  expect(await entriesOf(readXlsx(bytes))).toEqual(
    await read('name,phone,applied,tags\nZoë Lee,447700900123,2024-03-05,a|b'),
  );
});

test('a second sheet of people is not dropped in silence, and a far-off cell is refused', async () => {
  const parts = unzipSync(await workbook(people));
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('r="D3"', 'r="XFD1048576"'));

  await expect(readXlsx(await workbook(people, people))).rejects.toThrow('Several sheets');
  await expect(readXlsx(Buffer.from(zipSync(parts)))).rejects.toThrow('beyond column 500');
});

async function withSheet(xml, more = {}) {
  const parts = {
    ...unzipSync(await workbook(people)),
    'xl/worksheets/sheet1.xml': strToU8(xml),
    ...more,
  };
  return Buffer.from(zipSync(parts));
}

test('prefixes, cells without places, formulas, pronunciations and the 1904 calendar are read', async () => {
  const text = (inside) => `<x:c t="inlineStr"><x:is>${inside}</x:is></x:c>`;
  const bytes = await withSheet(
    `<x:worksheet xmlns:x="x"><x:sheetData>
      <x:row>${['Name', 'Phone', 'Applied'].map((heading) => text(`<x:t>${heading}</x:t>`)).join('')}</x:row>
      <x:row>${text('<x:r><x:t>Ann_x0020_</x:t></x:r><x:r><x:t>Lee</x:t></x:r><x:rPh><x:t>an</x:t></x:rPh>')}
        <x:c><x:f>1+1</x:f><x:v>4.47700900123E+11</x:v></x:c><x:c s="1"><x:v>43894</x:v></x:c></x:row>
    </x:sheetData></x:worksheet>`,
    { 'xl/workbook.xml': strToU8('<workbook><workbookPr date1904="1"/></workbook>') },
  );

  expect(await entriesOf(readXlsx(bytes))).toEqual(
    await read('name,phone,applied\nAnn Lee,447700900123,2024-03-05'),
  );
});

test.each(['<worksheet><sheetData><row>', '<a>'.repeat(1000)])(
  'a damaged sheet is refused (%#)',
  async (xml) => {
    await expect(readXlsx(await withSheet(xml))).rejects.toThrow('damaged');
  },
);
