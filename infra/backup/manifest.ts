// A backup is a folder. SHA256SUMS lists its files, and the manifest, written last, vouches for that list.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { parseLine } from '../../subgraphs/compliance/chain/checkpoints.ts';
import { type AppliedMigration, foreignMigration } from '../../subgraphs/kit/database/migrate.ts';
import { readIfPresent, writePrivately } from '../services/data-folder.ts';
import { reason } from '../services/run.ts';
import { SetupError } from '../setup-error.ts';

export const DUMP = 'database.dump';
export const SECRET = 'secret';
export const LEDGER = 'erasures.jsonl';
export const CHECKSUMS = 'SHA256SUMS';

const MANIFEST = 'manifest.json';
const FORMAT = 1;

const manifest = z.object({
  takenAt: z.iso.datetime(),
  postgresVersion: z.int(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  checksumsSha256: z.string(),
});
export type Manifest = z.infer<typeof manifest>;

export interface Listed {
  path: string;
  sha256: string;
}

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

/** In the form that `sha256sum --check` reads. */
export function addToList(folder: string, files: Listed[]): Promise<void> {
  const lines = files.map(({ path, sha256 }) => `${sha256}  ${path}\n`);
  return appendFile(join(folder, CHECKSUMS), lines.join(''), { mode: 0o600, flush: true });
}

export async function* readList(folder: string): AsyncGenerator<Listed> {
  for await (const line of createInterface({ input: createReadStream(join(folder, CHECKSUMS)) })) {
    const [, sha256, path] = /^(\w{64}) {2}((?:[\w-]+\/)*\w[\w.-]*)$/.exec(line) ?? [];
    if (!sha256 || !path) throw damaged(folder, `${CHECKSUMS} cannot be read`);
    yield { path, sha256 };
  }
}

export async function writeManifest(
  folder: string,
  facts: Omit<Manifest, 'checksumsSha256'>,
): Promise<void> {
  const checksumsSha256 = await sha256Of(join(folder, CHECKSUMS));
  const text = JSON.stringify({ format: FORMAT, ...facts, checksumsSha256 }, null, 2);
  writePrivately(join(folder, MANIFEST), `${text}\n`);
}

export function refuseNewer(what: string, migrations: AppliedMigration[]): void {
  const foreign = foreignMigration(migrations);
  if (foreign) throw newer(what, foreign.name);
}

export function readManifest(folder: string): Manifest {
  const text = readIfPresent(join(folder, MANIFEST));
  if (text === null) {
    throw new SetupError(`${folder} is not a finished backup: it has no readable ${MANIFEST}.`);
  }

  const format = parseLine(z.object({ format: z.int() }), text)?.format ?? FORMAT;
  if (format > FORMAT) throw newer('This backup', `format ${format}`);

  const found = parseLine(manifest, text);
  if (!found) throw damaged(folder, `${MANIFEST} cannot be read`);

  refuseNewer('This backup', found.migrations);
  return found;
}

/** Reads every byte, so that damage is found before anything is written. */
export async function checkFiles(folder: string, { checksumsSha256 }: Manifest): Promise<void> {
  async function check({ path, sha256 }: Listed): Promise<void> {
    const actual = await sha256Of(join(folder, path)).catch((error: NodeJS.ErrnoException) => {
      throw damaged(folder, error.code === 'ENOENT' ? `${path} is missing` : reason(error));
    });
    if (actual !== sha256) throw damaged(folder, `${path} does not match its checksum`);
  }

  await check({ path: CHECKSUMS, sha256: checksumsSha256 });
  for await (const file of readList(folder)) await check(file);
}

function damaged(folder: string, how: string): SetupError {
  return new SetupError(`The backup in ${folder} is damaged: ${how}. Use another.`);
}

function newer(what: string, sign: string): SetupError {
  return new SetupError(
    `${what} was written by a newer or different TalentFlow (${sign}). Run that version.`,
  );
}
