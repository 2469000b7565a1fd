import { createReadStream } from 'node:fs';
import { cp, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '../../subgraphs/kit/errors.ts';
import type { FileStore } from '../../subgraphs/kit/files/file-store.ts';
import { readList } from './manifest.ts';

const ATTEMPTS = 4;

export async function putFilesBack(
  backup: string,
  store: FileStore,
  dataFolder: string,
): Promise<void> {
  for await (const { path, sha256 } of readList(backup)) {
    const file = join(backup, path);
    if (path.startsWith('files/')) await putFile(store, file, sha256);
    if (path.startsWith('audit/')) await cp(file, join(dataFolder, path));
  }
}

/** An export can be of any size, so files are streamed, and read again for a bucket that is busy. */
async function putFile(store: FileStore, file: string, sha256: string): Promise<void> {
  const { size: byteSize } = await stat(file);

  for (let attempt = 1; ; attempt++) {
    const pieces = createReadStream(file);
    try {
      return await store.put(basename(file), pieces, { byteSize, sha256 });
    } catch (error) {
      pieces.destroy();
      if (attempt === ATTEMPTS || !(error instanceof ApiError)) throw error;
      await sleep(100 * 2 ** attempt);
    }
  }
}
