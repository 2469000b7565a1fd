import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Config } from '../runtime/runtime.ts';
import { diskStore } from './disk-store.ts';
import { s3Store } from './s3-store.ts';

/** Bytes by id. It knows nothing of who may read them. */
export interface FileStore {
  /** Resolves only once the bytes would survive a power cut. */
  put(id: string, bytes: Uint8Array | Readable): Promise<void>;
  get(id: string): Promise<Buffer>;
  /** From the disk it comes piece by piece, and from a bucket whole. */
  stream(id: string): Promise<Readable | Buffer>;
  /** Does nothing if there is no such file. */
  remove(id: string): Promise<void>;
}

export function fileStore({ dataFolder, s3 }: Pick<Config, 'dataFolder' | 's3'>): FileStore {
  const disk = diskStore(dataFolder);
  if (!s3) return disk;

  // Files from before the bucket was set up stay readable, and erasable, where they are.
  const bucket = s3Store(s3);
  return {
    put: async (id, bytes) =>
      bucket.put(id, bytes instanceof Readable ? await buffer(bytes) : bytes),
    stream: async (id) => (await bucket.find(id)) ?? disk.stream(id),
    get: async (id) => (await bucket.find(id)) ?? disk.get(id),
    remove: (id) => bucket.remove(id).then(() => disk.remove(id)),
  };
}
