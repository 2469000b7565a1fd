import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Config } from '../runtime/runtime.ts';
import { diskStore } from './disk-store.ts';
import { type Measures, s3Store } from './s3-store.ts';

/** Bytes by id. It knows nothing of who may read them. */
export interface FileStore {
  /**
   * Resolves only once the bytes would survive a power cut. A stream without its measures is held
   * whole on its way to a bucket.
   */
  put(id: string, bytes: Uint8Array | Readable, measures?: Measures): Promise<void>;
  get(id: string): Promise<Buffer>;
  getPart(id: string, start: number, length: number): Promise<Buffer>;
  stream(id: string): Promise<Readable>;
  /** Does nothing if there is no such file. */
  remove(id: string): Promise<void>;
}

export function fileStore({ dataFolder, s3 }: Pick<Config, 'dataFolder' | 's3'>): FileStore {
  const disk = diskStore(dataFolder);
  if (!s3) return disk;

  // Files from before the bucket was set up stay readable, and erasable, where they are.
  const bucket = s3Store(s3);
  return {
    async put(id, bytes, measures) {
      if (!(bytes instanceof Readable)) return bucket.put(id, bytes);
      return measures ? bucket.putStream(id, bytes, measures) : bucket.put(id, await buffer(bytes));
    },

    // HTTP has no way to ask for an empty range.
    async getPart(id, start, length) {
      if (length === 0) return Buffer.alloc(0);
      return (await bucket.findPart(id, start, length)) ?? disk.getPart(id, start, length);
    },

    stream: async (id) => (await bucket.findStream(id)) ?? disk.stream(id),
    get: async (id) => (await bucket.find(id)) ?? disk.get(id),
    remove: (id) => bucket.remove(id).then(() => disk.remove(id)),
  };
}
