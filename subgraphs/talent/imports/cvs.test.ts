import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { jobEnd, runRoutines } from '../../../test/kit/async-jobs.ts';
import { importTable, uploadForImport } from '../../../test/kit/imports.ts';
import { cvText } from '../../../test/kit/intake.ts';
import { eventually, ownWorkspace, unique } from '../../../test/kit/workspace.ts';
import { windowsZip } from './fixtures/windows-zip.ts';

let workspace;

// Any erasure in a shared workspace would take the file names.
beforeAll(async () => {
  workspace = await ownWorkspace();
}, 120_000);
afterAll(() => workspace.stop());

const row = (name, file = '') => `"${name}",${unique('person')}@example.test,${file}`;

async function importWith(rows, files, input) {
  const hr = await workspace.person('hr_admin');
  const zip = zipSync(Object.fromEntries(files.map((file) => [file, strToU8(cvText({}))])));

  const archiveUploadIds = [await uploadForImport(hr, zip)];
  const run = await importTable(hr, ['Name,Email,CV', ...rows].join('\n'), {
    archiveUploadIds,
    ...input,
  });
  return { ...run, hr };
}

test('the dry run and the import name the CVs that matched no row', async () => {
  const rows = [
    row('Ann Lee'),
    row('Bo Berg', '17.txt'),
    'Cy Refused,not-an-address,',
    row('Di Moss'),
  ];
  const strays = ['cvs/D. Moss.txt', 'scan "1", {a}.txt', 'nul\0.txt'];
  const files = ['Ann Lee.txt', '17.txt', 'Cy Refused.txt', '__MACOSX/x', '.DS_Store', ...strays];

  for (const isDryRun of [true, false]) {
    expect(await importWith(rows, files, { isDryRun })).toMatchObject({
      cvCount: 2,
      unmatchedCvCount: 3,
      unmatchedCvNames: ['cvs/D. Moss.txt', 'scan "1", {a}.txt', 'nul .txt'],
    });
  }
});

test('the first hundred names are kept for a day, and the count for good', async () => {
  const files = Array.from({ length: 101 }, (_, number) => `scan ${number}.txt`);
  const { id, hr, unmatchedCvNames } = await importWith([row('Ann Lee')], files, {
    isDryRun: true,
  });
  expect(unmatchedCvNames).toEqual(files.slice(0, 100));

  await workspace.sql(
    `update talent.import_unmatched_cvs set created_at = now() - interval '25 hours' where import_id = $1`,
    [id],
  );
  await runRoutines(workspace);

  const read = () =>
    hr.query(`{ candidateImport(id: "${id}") { unmatchedCvCount unmatchedCvNames } }`);
  await eventually(async () => (await read()).unmatchedCvNames.length === 0);
  expect((await read()).unmatchedCvCount).toBe(101);
}, 120_000);

test('a CV is found with the surname first, and with umlauts spelled out', async () => {
  const owners = {
    'Okoro_Wen.txt': 'Wen Okoro',
    'Brandvold, Ilse.txt': 'Ilse Brandvold',
    'van der Berg, Jan Piet CV.txt': 'Jan Piet van der Berg',
    'Tomas Quarrel.txt': 'Quarrel, Tomas',
    'Anna Mueller.txt': 'Anna Müller',
    'Baecker_Joerg.txt': 'Jörg Bäcker'.normalize('NFD'),
    'Özil_Uwe.txt': 'Uwe Oezil',
  };
  const { id } = await importWith(
    Object.values(owners).map((name) => row(name)),
    Object.keys(owners),
  );

  const filed = await workspace.sql(
    `select filename from talent.intake
     join talent.document on intake_id = intake.id join platform.file on file.id = file_id
     where payload ->> 'importId' = $1 order by (payload ->> 'line')::int`,
    [id],
  );
  expect(filed.map(({ filename }) => filename)).toEqual(Object.keys(owners));
});

test.each([
  ['two files fit', [row('Anna Müller')], ['Mueller_Anna.txt', 'Anna Mueller.txt']],
  ['names mirror each other', [row('Thomas Martin'), row('Martin Thomas')], ['Martin_Thomas.txt']],
  ['both spellings are people', [row('Anna Müller'), row('Anna Mueller')], ['Anna Mueller.txt']],
  [
    'a refused row could be meant',
    [row('Thomas Martin'), 'Martin Thomas,bad,'],
    ['Martin Thomas.txt'],
  ],
  [
    'ae is no umlaut',
    [row('Michael Novak'), row('Michal Roth')],
    ['Michal Novak.txt', 'Michael Roth.txt'],
  ],
])('nobody gets a CV when %s', async (_, rows, files) => {
  const run = await importWith(rows, files, { isDryRun: true });
  expect(run).toMatchObject({ cvCount: 0, unmatchedCvNames: files });
});

test('a file that one row names is not given to another by its name', async () => {
  const rows = [row('Ann Lee'), row('Ann Smith', 'Lee_Ann.txt')];
  const run = await importWith(rows, ['Lee_Ann.txt'], { isDryRun: true });
  expect(run).toMatchObject({ takenCount: 2, cvCount: 1, unmatchedCvCount: 0 });
});

test('no row is taken while a file name in an unknown code page matches nobody', async () => {
  const hr = await workspace.person('hr_admin');
  const table = ['Name,Email,CV', row('Łucja Dvořák'), row('Søren Ravn')].join('\n');
  const zipped = async (name, encoding) => ({
    archiveUploadIds: [await uploadForImport(hr, windowsZip(`${name}.txt`, encoding, cvText({})))],
  });

  const western = { ...(await zipped('Søren Ravn', 'cp850')), isDryRun: true };
  expect(await importTable(hr, table, western)).toMatchObject({ cvCount: 1 });

  const { asyncJob } = await hr.mutate(
    'candidateImportStart',
    { uploadId: await uploadForImport(hr, table), ...(await zipped('Łucja Dvořák', 'cp852')) },
    'asyncJob { id }',
  );
  expect((await jobEnd(hr, asyncJob)).error.code).toBe('code_page_required');

  const chosen = { ...(await zipped('Łucja Dvořák', 'cp852')), codePage: 'CENTRAL_EUROPEAN' };
  expect(await importTable(hr, table, chosen)).toMatchObject({
    takenCount: 2,
    cvCount: 1,
    unmatchedCvCount: 0,
  });
});
