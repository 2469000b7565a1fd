import { createHash, randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { defineEntity } from '@mikro-orm/postgresql';
import type { Routine } from '../background/worker.ts';
import { column, created, type Row } from '../database/columns.ts';
import { isUuid, sql } from '../database/sql.ts';
import { Refusal } from '../errors.ts';
import { userIdOf } from '../runtime/caller.ts';
import type { Context } from '../runtime/context.ts';
import { fileStore } from './file-store.ts';

export type ScanStatus = 'NOT_SCANNED' | 'PENDING' | 'CLEAN' | 'INFECTED' | 'ERROR';

export const File = defineEntity({
  name: 'File',
  tableName: 'platform.file',
  properties: {
    ...created,
    filename: column.text(),
    mimeType: column.text(),
    byteSize: column.integer(),
    sha256: column.text(),
    uploadedById: column.uuid().nullable(),
    scanStatus: column.text().$type<ScanStatus>(),
  },
});
export type StoredFile = Row<typeof File>;

type Named = Pick<StoredFile, 'filename' | 'mimeType'>;

/**
 * Stores a file, to be claimed within a day. The row is written first, so call this outside a
 * transaction: whatever then goes wrong, the sweep finds the bytes.
 */
export function saveFile(
  ctx: Context,
  { bytes, ...named }: Named & { bytes: Uint8Array },
): Promise<StoredFile> {
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return store(ctx, { ...named, byteSize: bytes.length, sha256 }, bytes);
}

/** The same for a file too large to hold. Its row needs its size and hash, so it waits on disk. */
export async function saveStream(
  ctx: Context,
  { pieces, ...named }: Named & { pieces: AsyncIterable<Buffer> },
): Promise<StoredFile> {
  const path = join(ctx.config.dataFolder, `writing-${randomUUID()}`);
  const waiting = await open(path, 'wx+', 0o600);

  try {
    // A file without a name is gone with its process, so a crash leaves nobody's data behind.
    await rm(path);

    const hash = createHash('sha256');
    for await (const piece of pieces) {
      hash.update(piece);
      await waiting.appendFile(piece);
    }
    const measured = { byteSize: (await waiting.stat()).size, sha256: hash.digest('hex') };
    return await store(ctx, { ...named, ...measured }, waiting.createReadStream({ start: 0 }));
  } finally {
    await waiting.close();
  }
}

async function store(
  { db, config, actor }: Context,
  { filename, mimeType, byteSize, sha256 }: Named & Pick<StoredFile, 'byteSize' | 'sha256'>,
  bytes: Uint8Array | Readable,
): Promise<StoredFile> {
  const file = await db.insert(File, {
    filename: tidyName(filename),
    mimeType,
    byteSize,
    sha256,
    uploadedById: actor.userId,
    scanStatus: config.clamd ? 'PENDING' : 'NOT_SCANNED',
  });
  await fileStore(config).put(file.id, bytes, { byteSize, sha256 });
  return file;
}

/** Without folders, and without the control characters that can disguise a name. */
function tidyName(filename: string): string {
  const name = filename.replace(/^.*[/\\]/s, '').replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  return [...name.trim().normalize()].slice(-200).join('') || 'Unnamed file';
}

/** The caller's own uploads, in the order asked for. Anyone else's read as missing. */
export async function requireUploads(
  ctx: Context,
  ids: string[],
  pathOf: (index: number) => string,
): Promise<StoredFile[]> {
  const found = await ctx.db.query<StoredFile>(sql`
    select * from platform.file
    where id = any(${ids.filter(isUuid)}) and uploaded_by_id = ${userIdOf(ctx)}
      and created_at > now() - interval '24 hours'`);
  const files = new Map(found.map((file) => [file.id, file]));

  const message = 'No such upload was found. Upload the file again.';
  const missing = ids.flatMap((id, index) =>
    files.has(id) ? [] : { path: pathOf(index), code: 'not_found', message },
  );
  if (missing.length > 0) throw new Refusal(missing);
  return ids.flatMap((id) => files.get(id) ?? []);
}

/** Keeps a file for good. Call it in the transaction that comes to refer to it. */
export async function claimFile({ db }: Context, id: string): Promise<void> {
  await db.query(sql`
    update platform.file set claimed_at = now() where id = ${id} and claimed_at is null`);
}

/** Hands a file back to the sweep. Call it in the transaction that stops referring to it. */
export async function releaseFile({ db }: Context, id: string): Promise<void> {
  await db.query(sql`update platform.file set claimed_at = null where id = ${id}`);
}

/** It waits an hour longer than an upload lasts, so it never meets a claim under way. */
export const sweepFiles: Routine = {
  name: 'sweep_files',
  everySeconds: 600,

  async run({ db, config }) {
    const unclaimed = await db.query<{ id: string }>(sql`
      select id from platform.file
      where claimed_at is null and created_at < now() - interval '25 hours'`);

    for (const { id } of unclaimed) {
      await fileStore(config).remove(id);
      await db.query(sql`delete from platform.file where id = ${id}`);
    }
  },
};
