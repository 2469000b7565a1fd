// A backup cannot know who was erased after it, or whose access was ended. This file lies outside the
// database, and does know. It holds ids and keyed hashes alone, a line of JSON for each.
import { existsSync } from 'node:fs';
import { appendFile, open } from 'node:fs/promises';
import { z } from 'zod';
import { deliveries } from '../../../kit/contracts/erasure.ts';
import type { Keys } from '../../../kit/runtime/keys.ts';
import { parseLine } from '../../chain/checkpoints.ts';

const ids = z.array(z.guid());

export const ledgerEntry = z.object({
  erasureId: z.guid(),
  notedAt: z.iso.datetime(),
  candidateIds: ids,
  intakeIds: ids,
  deadLetterIds: ids,
  deliveries,
});
export type LedgerEntry = z.infer<typeof ledgerEntry>;

/** `endedId` is a colleague who was deactivated, or a role or access grant that was revoked. */
const ending = z.object({
  endedId: z.guid(),
  endedById: z.guid().nullish(),
  notedAt: z.iso.datetime(),
});
export type Ending = z.infer<typeof ending>;

const ledgerLine = z.union([z.object({ workspace: z.string() }), ledgerEntry, ending]);
type LedgerLine = z.infer<typeof ledgerLine>;

/** It tells a ledger with no erasures from an empty file, or another workspace's. */
export function ledgerHeading(keys: Keys): { workspace: string } {
  return { workspace: keys.sign('erasure-ledger', '') };
}

export function appendToLedger(file: string, line: LedgerLine): Promise<void> {
  return appendFile(file, `${JSON.stringify(line)}\n`, { mode: 0o600, flush: true });
}

/** Null stands for a line that cannot be read. */
export async function* readLedger(file: string): AsyncGenerator<LedgerLine | null> {
  if (!existsSync(file)) return;

  const handle = await open(file);
  try {
    for await (const line of handle.readLines()) {
      if (line.trim()) yield parseLine(ledgerLine, line.trim());
    }
  } finally {
    await handle.close();
  }
}

export async function isLedgerOf(file: string, keys: Keys): Promise<boolean> {
  const { workspace } = ledgerHeading(keys);

  for await (const line of readLedger(file)) {
    if (line && 'workspace' in line && line.workspace === workspace) return true;
  }
  return false;
}

export async function* ledgerEntries(file: string): AsyncGenerator<LedgerEntry> {
  for await (const line of readLedger(file)) if (line && 'erasureId' in line) yield line;
}

export async function* ledgerEndings(file: string): AsyncGenerator<Ending> {
  for await (const line of readLedger(file)) if (line && 'endedId' in line) yield line;
}

/** Adds the lines of other ledgers that this one lacks. */
export async function mergeLedgers(file: string, others: string[]): Promise<void> {
  const known = new Set<string>();
  for await (const line of readLedger(file)) known.add(JSON.stringify(line));

  for (const other of others) {
    for await (const line of readLedger(other)) {
      if (line && !known.has(JSON.stringify(line))) await appendToLedger(file, line);
      known.add(JSON.stringify(line));
    }
  }
}

export async function notedErasureIds(file: string): Promise<Set<string>> {
  const noted = new Set<string>();
  for await (const { erasureId } of ledgerEntries(file)) noted.add(erasureId);
  return noted;
}
