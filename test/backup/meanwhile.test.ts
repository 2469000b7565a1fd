import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { snapshotWithFiles } from '../../infra/backup/snapshot-files.ts';
import { diskStore } from '../../subgraphs/kit/files/disk-store.ts';
import { runRoutines } from '../kit/async-jobs.ts';
import { loneCandidate } from '../kit/duplicates.ts';
import { erase } from '../kit/erasure.ts';
import { eventually, ownWorkspace } from '../kit/workspace.ts';
import { checksumsOf, newFolder, storedFiles } from './fixtures/operator.ts';
import { connectTo } from './fixtures/tables.ts';

let workspace;

beforeAll(async () => {
  workspace = await ownWorkspace();
});
afterAll(() => workspace.stop());

test('files that are erased, added or still arriving during a backup agree with its snapshot', async () => {
  const { admin, databaseUrl, dataFolder, sql } = workspace;
  const people = [
    await loneCandidate(admin),
    await loneCandidate(admin),
    await loneCandidate(admin),
  ];
  const [copiedThenErased, erasedFirst, late] = await sql(
    'select id from platform.file order by id',
  );

  const disk = diskStore(dataFolder);
  let isLate = true;
  const store = {
    async stream(id) {
      if (id === erasedFirst.id) {
        await eventually(() => storedFilesSoFar().includes(copiedThenErased.id));
        for (const person of people.slice(0, 2)) await erase(admin, person);
        await loneCandidate(admin);
      }
      if (id === late.id && isLate) {
        isLate = false;
        await sql('update platform.file set created_at = now() where id = $1', [id]);
        return (await disk.get(id)).subarray(0, 10);
      }
      return disk.stream(id);
    },
  };

  const folder = newFolder();
  const storedFilesSoFar = () => readdirSync(folder, { recursive: true }).join();
  const [reader, present] = [await connectTo(databaseUrl), await connectTo(databaseUrl)];
  const snapshot = await snapshotWithFiles({ reader, present, store }, folder);
  const { rows } = await reader.query('select id, sha256 from platform.file');
  await Promise.all([reader.end(), present.end()]);

  expect(snapshot).toMatchObject({ fileCount: 2, lost: { count: 0 } });
  expect(storedFiles(folder)).toEqual(checksumsOf(rows));
  expect(storedFilesSoFar()).not.toContain(copiedThenErased.id);
});

test('a ledger that was deleted is written again from the database', async () => {
  const candidate = await loneCandidate(workspace.admin);
  await erase(workspace.admin, candidate);

  const ledger = join(workspace.dataFolder, 'erasures.jsonl');
  const before = readFileSync(ledger, 'utf8').split('\n');
  rmSync(ledger);
  await runRoutines(workspace);

  await eventually(() => readFileSync(ledger, 'utf8').includes(candidate.id));
  expect(readFileSync(ledger, 'utf8').split('\n')).toHaveLength(before.length);
});
