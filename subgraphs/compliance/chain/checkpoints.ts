// Whoever owns the database can rewrite the whole chain, or cut it short. They cannot make it agree
// with these files, which lie outside it and are signed.
import { existsSync } from 'node:fs';
import { mkdir, open, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type Context, sql } from '../../kit/index.ts';
import { type Point, point } from './hash.ts';
import { publicKeyOf, signed } from './signing.ts';

export const checkpoint = point.extend({ signedAt: z.string(), signature: z.string() });

export type Checkpoint = z.infer<typeof checkpoint>;

const KEPT = 'checkpoints.jsonl';
const LATEST = 'latest.json';

const folderOf = (ctx: Context): string => join(ctx.config.dataFolder, 'audit');

export function publicKeyFile(dataFolder: string): string {
  return join(dataFolder, 'audit', 'public-key');
}

export function parseLine<Value>(shape: z.ZodType<Value>, line: string): Value | null {
  try {
    return shape.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

/** Null stands for a line that is no checkpoint. */
async function read(ctx: Context, name: string): Promise<(Checkpoint | null)[]> {
  const file = join(folderOf(ctx), name);
  const lines = existsSync(file) ? (await readFile(file, 'utf8')).split('\n') : [];
  return lines.filter(Boolean).map((line) => parseLine(checkpoint, line));
}

export async function latestCheckpoint(ctx: Context): Promise<Checkpoint | null> {
  return (await read(ctx, LATEST))[0] ?? null;
}

/** Read them before the chain: each was written after its events had committed. */
export async function readCheckpoints(ctx: Context): Promise<(Checkpoint | null)[]> {
  const latest = await read(ctx, LATEST);
  return [...(await read(ctx, KEPT)), ...latest];
}

/** Signs the head of the chain in place of the last one. The last of each hour is kept for good. */
export async function writeCheckpoint(ctx: Context, { position, hash }: Point): Promise<void> {
  const previous = await latestCheckpoint(ctx);
  if (previous?.hash === hash) return;

  const folder = folderOf(ctx);
  const next = signed(ctx.keys, { position, hash, signedAt: new Date().toISOString() });
  await mkdir(folder, { recursive: true });

  if (!previous) await writeFile(publicKeyFile(ctx.config.dataFolder), publicKeyOf(ctx.keys));

  // Written first, so that a full disk stops us before the last one is kept again and again.
  const partial = join(folder, `${LATEST}.partial`);
  await writeFile(partial, `${JSON.stringify(next)}\n`, { flush: true });

  // One that the database contradicts is evidence, and sealing on must not bury it.
  if (previous && (hourOf(previous) !== hourOf(next) || !(await isInChain(ctx, previous)))) {
    await appendWhole(join(folder, KEPT), `${JSON.stringify(previous)}\n`);
    ctx.log.info({ checkpoint: previous }, 'audit checkpoint kept');
  }

  await rename(partial, join(folder, LATEST));
}

/** A line that a full disk cut short would read as tampering for ever. */
async function appendWhole(path: string, line: string): Promise<void> {
  const file = await open(path, 'a');
  const { size } = await file.stat();
  try {
    await file.appendFile(line);
    await file.sync();
  } catch (error) {
    await file.truncate(size);
    throw error;
  } finally {
    await file.close();
  }
}

function hourOf({ signedAt }: Checkpoint): string {
  return signedAt.slice(0, signedAt.indexOf(':'));
}

async function isInChain({ db }: Context, { position, hash }: Point): Promise<boolean> {
  const found = await db.query(sql`
    select from compliance.audit_seal where position = ${position} and hash = ${hash}`);
  return found.length > 0;
}
