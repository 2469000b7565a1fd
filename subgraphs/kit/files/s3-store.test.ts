import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { jobEnd } from '../../../test/kit/async-jobs.ts';
import { loneCandidate } from '../../../test/kit/duplicates.ts';
import { importTable, uploadForImport } from '../../../test/kit/imports.ts';
import { cvText, uploadCv } from '../../../test/kit/intake.ts';
import { ownWorkspace } from '../../../test/kit/workspace.ts';
import { fileStore } from './file-store.ts';
import { startBucket } from './fixtures/bucket.ts';

let bucket, workspace;

beforeAll(async () => {
  bucket = await startBucket();
  workspace = await ownWorkspace({ env: bucket.environment });
});

afterAll(async () => {
  await workspace.stop();
  bucket.stop();
});

const storeWith = (changes) =>
  fileStore({ dataFolder: workspace.dataFolder, s3: { ...bucket.settings, ...changes } });

test('a CV goes to the bucket alone, is read from it, and is downloaded through us', async () => {
  const { admin, dataFolder } = workspace;
  const cv = cvText();
  bucket.slowDowns = 2;

  const intake = await uploadCv(admin, { cv });
  const link = (await admin.request(`/documents/${intake.cv.id}/content`)).headers.get('location');

  expect(intake.state).toBe('PARSED');
  expect(link).toMatch(/^\/downloads\?/);
  expect(await (await admin.request(link)).text()).toBe(cv);
  expect(
    (await admin.query('{ systemHealth { summary } }')).map(({ summary }) => summary).join(),
  ).toMatch(/bucket takes/);
  expect([...bucket.objects.values()].map(String)).toEqual([cv]);
  expect(existsSync(join(dataFolder, 'files'))).toBe(false);
});

test('an export is streamed to the bucket and back, and is made again if the bucket is busy', async () => {
  const { admin } = workspace;
  const { referenceCode } = await loneCandidate(admin);
  bucket.slowDowns = 1;

  const { candidateExport, asyncJob } = await admin.mutate(
    'candidateExportCreate',
    { format: 'CSV' },
    'candidateExport { id } asyncJob { id }',
  );
  expect((await jobEnd(admin, asyncJob)).status).toBe('SUCCEEDED');

  const input = { candidateExportId: candidateExport.id };
  const { url } = await admin.mutate('candidateExportDownload', input, 'url');
  expect(await (await admin.request(url)).text()).toContain(referenceCode);
});

test('an import whose rows name its ZIP files by turns fetches each of them once', async () => {
  const { admin } = workspace;
  const numbers = [0, 1, 2, 3, 4, 5];
  const archives = [0, 1].map((turn) => {
    const own = numbers.filter((number) => number % 2 === turn);
    const cvs = Object.fromEntries(own.map((number) => [`${number}.txt`, strToU8(cvText())]));
    return zipSync({ ...cvs, 'photo.jpg': new Uint8Array(randomBytes(100_000)) });
  });
  const archiveUploadIds = await Promise.all(archives.map((zip) => uploadForImport(admin, zip)));
  const table = ['Name,CV', ...numbers.map((number) => `Ann Lee,${number}.txt`)].join('\n');

  bucket.sentBytes = 0;
  const run = await importTable(admin, table, { archiveUploadIds, isDryRun: true });

  expect(run).toMatchObject({ cvCount: 6, refusedCount: 0 });
  expect(bucket.sentBytes).toBeLessThan(3 * archives[0].length);
});

test('a file from before the bucket is still read, and removed', async () => {
  const [id, store] = [randomUUID(), storeWith()];
  await fileStore({ dataFolder: workspace.dataFolder }).put(id, Buffer.from('older'));

  expect(String(await store.get(id))).toBe('older');
  expect(String(await store.getPart(id, 1, 3))).toBe('lde');
  await store.remove(id);
  await expect(store.get(id)).rejects.toMatchObject({ code: 'ENOENT' });
});

test('a wrong key or bucket is named, and never passes for a removal', async () => {
  const url = bucket.settings.url.replace('cvs', 'other');

  await expect(
    storeWith({ secretAccessKey: 'wrong' }).put(randomUUID(), Buffer.from('x')),
  ).rejects.toThrow('SignatureDoesNotMatch');
  await expect(storeWith({ url }).remove(randomUUID())).rejects.toThrow('NoSuchBucket');
});
