import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readCsv } from './read-csv.ts';
import { readPeople } from './read-people.ts';
import { wholeTable } from './table.ts';

const tableOf = async (bytes) => wholeTable(await readCsv(bytes));
const read = async (text, encoding = 'utf8', addBOM = false) =>
  readPeople(await tableOf(iconv.encode(text, encoding, { addBOM })));

const clean = 'id,name,phone,city\n1,Zoë O’Brien,+44 7700 900123,Köln\n2,José Núñez,,Leeds\n';

test('a clean file gives its people', async () => {
  expect(await read(clean)).toMatchObject([
    { id: '1', name: 'Zoë O’Brien', phones: ['+44 7700 900123'], city: 'Köln' },
    { id: '2', name: 'José Núñez', phones: [], city: 'Leeds' },
  ]);
});

test.each([
  ['UTF-8 with a mark', clean, 'utf8', true],
  ['UTF-16', clean, 'utf16le', true],
  ['Windows-1252', clean, 'win1252', false],
  ['semicolons', clean.replaceAll(',', ';'), 'utf8', false],
  ['tabs', clean.replaceAll(',', '\t'), 'utf8', false],
  ['a separator hint', `sep=;\r\n${clean.replaceAll(',', ';')}`, 'utf8', false],
  ['a title', `Name: "spring list, 2024\n\n${clean}`, 'utf8', false],
  ['empty rows', clean.replaceAll('\n', '\r\n,,,\n\r'), 'utf8', false],
  ['a repeated header', `${clean}id,name,phone,city\n`, 'utf8', false],
  ['a ruled line', `${clean}-----\n`, 'utf8', false],
  ['a guarded phone', clean.replace('+44', "'+44"), 'utf8', false],
  ['other headings', clean.replace(/.*/, 'Candidate ID, FULL_NAME,Mobile No.,Town'), 'utf8', false],
])('a file with %s reads like a clean one', async (_, text, encoding, mark) => {
  expect(await read(text, encoding, mark)).toEqual(await read(clean));
});

test.each(['Last Name,First Name', 'Name,Vorname'])(
  'the columns %s make one name',
  async (header) => {
    expect(await read(`id,${header}\n1,Lee,Ann`)).toMatchObject([{ name: 'Ann Lee' }]);
  },
);

test('addresses come from every column and list that holds them', async () => {
  expect(await read('id,name,E-mail,Email 2\n1,Ann,a@x.test; b@x.test,c@x.test')).toMatchObject([
    { emails: ['a@x.test', 'b@x.test', 'c@x.test'] },
  ]);
});

test.each([
  ['', 'is empty'],
  ['PK\x03\x04\0\0', 'not plain text'],
  ['1,Ann Lee\n', 'No header row'],
  ['name,city\nAnn,Leeds', 'no "id" column'],
  ['id,city\n1,Leeds', 'no "name"'],
  ['Title\nid,name\n1,Ann\n\n1,Bob', 'Lines 3 and 5 both have the id "1"'],
  ['id,name\n,Ann', 'Line 2 has no id'],
  ['id,name\n1,Lee, Ann', 'Line 2 has 3 values'],
  ['id,name\n1,"Ann\n2,Bob', 'never closed'],
  ['id,name,phone\n1,Ann,4.47701E+11', 'a spreadsheet has rounded'],
  ['id,name,start\n1,Ann,03/04/2019', 'In "03/04/2019", either the day or the month'],
  ['id,name,start\n1,Ann,2019-2021', 'Line 2 has a date that cannot be read'],
])('%j is refused with its cause', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

const jobsOf = async (...rows) =>
  (await read(['id;name;employer;start date;end date', ...rows].join('\n'))).flatMap(
    ({ employers }) => employers,
  );

test.each([
  '2019-03-25',
  '25/03/2019',
  '3/25/2019',
  '25.03.2019',
  '2019/03/25',
  '25 Mar 2019',
  '43549',
  '2019-03',
  '2019/3',
  '03.2019',
  'March 2019',
  'März 2019',
])('a job that began on %s began in March 2019', async (start) => {
  expect(await jobsOf(`1;Ann;Acme;${start};present`)).toEqual([
    { name: 'Acme', startDate: '2019-03' },
  ]);
});

test('a year stays a year, and one date settles the order of the others', async () => {
  expect(await jobsOf('1;Ann;Acme;03/04/2019;Q2 2020', '2;Bo;Acme;2018;12/31/2020')).toMatchObject([
    { startDate: '2019-03', endDate: '2020' },
    { startDate: '2018', endDate: '2020-12' },
  ]);
});

test('any quoted value survives any separator', async () => {
  const value = fc.string({ unit: fc.constantFrom(...'ab ,;\t|"\n') }).map((text) => `x${text}x`);
  const rows = fc.array(fc.tuple(value, value));

  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t', '|'), async (values, separator) => {
      const text = [['id', 'name'], ...values]
        .map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator))
        .join('\r\n');

      expect((await tableOf(Buffer.from(text))).rows.map(({ cells }) => cells)).toEqual(values);
    }),
    { seed: 7 },
  );
});

test.each(['utf8', 'utf16be'])(
  'a long %s file reads the same wherever its pieces end',
  async (encoding) => {
    for (let shift = 0; shift < 10; shift++) {
      const text = `${'-'.repeat(shift)}\r\nid,name\r\n${'1,"𠮷\r\né"\r\n'.repeat(5000)}`;
      const { rows } = await tableOf(iconv.encode(text, encoding, { addBOM: true }));

      expect([...new Set(rows.map(({ cells }) => cells.join()))]).toEqual(['1,𠮷\né']);
      expect(rows.at(-1).line).toBe(10_002);
    }
  },
);
