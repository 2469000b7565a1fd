import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { diskStore, pathOfFile } from '../../subgraphs/kit/files/disk-store.ts';
import { fileStore } from '../../subgraphs/kit/files/file-store.ts';
import { startBucket } from '../../subgraphs/kit/files/fixtures/bucket.ts';
import { addToList } from './manifest.ts';
import { putFilesBack } from './put-files-back.ts';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const contents = [randomBytes(1_000_000), Buffer.alloc(0)];
const backup = mkdtempSync(join(tmpdir(), 'talentflow-backup-'));
let bucket, store;

beforeAll(async () => {
  bucket = await startBucket();
  store = fileStore({ dataFolder: backup, s3: bucket.settings });

  for (const bytes of contents) {
    const id = randomUUID();
    await diskStore(backup).put(id, bytes);
    await addToList(backup, [{ path: pathOfFile('', id), sha256: sha256(bytes) }]);
  }
});

afterAll(() => {
  bucket.stop();
  rmSync(backup, { recursive: true });
});

test('files are streamed to a bucket with their measures, and again while it is busy', async () => {
  const sizes = [];
  function put(id, pieces, measures) {
    sizes.push(measures.byteSize);
    return store.put(id, pieces, measures);
  }

  bucket.slowDowns = 2;
  await putFilesBack(backup, { put }, backup);

  expect(sizes).toEqual([1_000_000, 1_000_000, 1_000_000, 0]);
  expect([...bucket.objects.values()].map(sha256)).toEqual(contents.map(sha256));
});

test('a bucket that stays busy ends the restore, with the reason', async () => {
  bucket.slowDowns = Infinity;

  await expect(putFilesBack(backup, store, backup)).rejects.toThrow('SlowDown');
});
