// The server goes on adding and erasing files, and is never made to wait. So the files are copied
// first, under a snapshot of the database, and the dump is then taken from that same snapshot.
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { diskStore, pathOfFile } from '../../subgraphs/kit/files/disk-store.ts';
import type { FileStore } from '../../subgraphs/kit/files/file-store.ts';
import { addToList, CHECKSUMS, sha256Of } from './manifest.ts';

const ROUNDS = 20;
const PAGE = 500;
const AT_ONCE = 4;
const NAMED_LOSSES = 10;

/** A file's row is written before its bytes, which get this long to follow. */
const ARRIVAL_SECONDS = 30;

interface Source {
  /** Is left in the snapshot's transaction. */
  reader: pg.Client;
  /** Sees what has happened since. */
  present: pg.Client;
  store: Pick<FileStore, 'stream'>;
}

export interface Snapshot {
  id: string;
  takenAt: string;
  fileCount: number;
  /** Files that a record refers to and that the store has lost, with the first few of their ids. */
  lost: { count: number; ids: string[] };
}

type FileRow = { id: string; sha256: string; isClaimed: boolean };

/**
 * If a file is erased before it has been copied, the snapshot is outdated, and another is taken.
 * Copies are kept from round to round, so each is shorter than the last.
 */
export async function snapshotWithFiles(source: Source, folder: string): Promise<Snapshot> {
  const earlier = join(folder, 'earlier');

  for (let round = 1; round <= ROUNDS; round++) {
    await source.reader.query('begin isolation level repeatable read, read only');
    const snapshot = await copyFiles(source, folder, earlier);

    // What is left there is not in this snapshot: it has been erased.
    await rm(earlier, { recursive: true, force: true });
    if (snapshot) return snapshot;

    await source.reader.query('rollback');
    await rm(join(folder, CHECKSUMS));
    await mkdir(earlier, { mode: 0o700 });
    if (existsSync(join(folder, 'files')))
      await rename(join(folder, 'files'), join(earlier, 'files'));
  }
  throw new Error('files are being erased faster than they can be copied');
}

/** Null if the snapshot turned out to be outdated. */
async function copyFiles(
  source: Source,
  folder: string,
  earlier: string,
): Promise<Snapshot | null> {
  const { rows } = await source.reader.query<{ id: string; now: Date }>(
    'select pg_export_snapshot() as id, now()',
  );
  const [exported] = rows;
  if (!exported) throw new Error('PostgreSQL gave no snapshot');

  const lost: Snapshot['lost'] = { count: 0, ids: [] };
  let fileCount = 0;
  let isOutdated = false;

  for await (const page of pagesOfFiles(source.reader)) {
    const copied: FileRow[] = [];
    const waiting = page.values();

    async function work(): Promise<void> {
      for (const file of waiting) {
        const outcome = (await reuse(file, folder, earlier)) ?? (await copy(source, file, folder));

        if (outcome === 'copied') copied.push(file);
        if (outcome === 'erased') isOutdated = true;
        // An unclaimed one is an upload that failed. Nothing refers to it, and it will be swept away.
        if (outcome === 'absent' && file.isClaimed && ++lost.count <= NAMED_LOSSES)
          lost.ids.push(file.id);
      }
    }
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const end of ends) if (end.status === 'rejected') throw end.reason;

    await addToList(
      folder,
      copied.map(({ id, sha256 }) => ({ path: pathOfFile('', id), sha256 })),
    );
    fileCount += copied.length;
  }
  return isOutdated
    ? null
    : { id: exported.id, takenAt: exported.now.toISOString(), fileCount, lost };
}

async function* pagesOfFiles(reader: pg.Client): AsyncGenerator<FileRow[]> {
  await reader.query(`
    declare files no scroll cursor for
    select id, sha256, claimed_at is not null as "isClaimed" from platform.file order by id`);

  for (;;) {
    const { rows } = await reader.query<FileRow>(`fetch ${PAGE} from files`);
    if (rows.length === 0) return;
    yield rows;
  }
}

async function reuse({ id }: FileRow, folder: string, earlier: string): Promise<'copied' | null> {
  if (!existsSync(pathOfFile(earlier, id))) return null;

  await mkdir(dirname(pathOfFile(folder, id)), { recursive: true, mode: 0o700 });
  await rename(pathOfFile(earlier, id), pathOfFile(folder, id));
  return 'copied';
}

async function copy(
  { store, present }: Source,
  { id, sha256 }: FileRow,
  folder: string,
): Promise<'copied' | 'erased' | 'absent'> {
  for (; ; await sleep(200)) {
    const bytes = await store.stream(id).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (bytes) {
      await diskStore(folder).put(id, bytes);
      if ((await sha256Of(pathOfFile(folder, id))) === sha256) return 'copied';
      await diskStore(folder).remove(id);
    }

    // An erasure removes the bytes before it commits. The lock waits for its end.
    const { rows } = await present.query<{ isYoung: boolean }>(
      `select created_at > now() - make_interval(secs => $2) as "isYoung"
       from platform.file where id = $1 for key share`,
      [id, ARRIVAL_SECONDS],
    );
    if (!rows[0]) return 'erased';
    if (!rows[0].isYoung) return 'absent';
  }
}
