import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './file-store.ts';

/** An id begins with its time, so only its end spreads files evenly over the folders. */
export function pathOfFile(dataFolder: string, id: string): string {
  return join(dataFolder, 'files', id.slice(-2), id);
}

export function diskStore(dataFolder: string): FileStore {
  const root = join(dataFolder, 'files');
  const pathOf = (id: string): string => pathOfFile(dataFolder, id);

  return {
    async put(id, bytes) {
      const folder = dirname(pathOf(id));
      const isNewFolder = await mkdir(folder, { recursive: true, mode: 0o700 });

      const file = await open(pathOf(id), 'wx', 0o600);
      try {
        await writeFile(file, bytes);
        await file.sync();
      } catch (error) {
        // Half a file is of no use, and holds space on a disk that has just run out of it.
        await rm(pathOf(id), { force: true });
        throw error;
      } finally {
        await file.close();
      }

      // A file's name is kept by its folder, which has to reach the disk too.
      await Promise.all((isNewFolder ? [folder, root, dataFolder] : [folder]).map(syncFolder));
    },

    async getPart(id, start, length) {
      const file = await open(pathOf(id));
      const { buffer, bytesRead } = await file
        .read(Buffer.alloc(length), 0, length, start)
        .finally(() => file.close());

      return buffer.subarray(0, bytesRead);
    },

    get: (id) => readFile(pathOf(id)),
    stream: async (id) => (await open(pathOf(id))).createReadStream(),
    remove: (id) => rm(pathOf(id), { force: true }),
  };
}

async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
