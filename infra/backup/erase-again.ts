import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { eraseAgain } from '../../subgraphs/compliance/erasure/ledger/erase-again.ts';
import {
  appendToLedger,
  isLedgerOf,
  ledgerEntries,
  notedErasureIds,
  readLedger,
} from '../../subgraphs/compliance/erasure/ledger/ledger-file.ts';
import { systemCaller } from '../../subgraphs/kit/runtime/caller.ts';
import type { Keys } from '../../subgraphs/kit/runtime/keys.ts';
import type { Runtime } from '../../subgraphs/kit/runtime/runtime.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { SetupError } from '../setup-error.ts';

/** The wrong ledger, or one that is read in part, would bring people back and say nothing. */
export async function checkLedger(file: string, keys: Keys): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new SetupError(`There is no erasure ledger at ${file}. Name its file with --ledger.`);
  }

  if (!(await isLedgerOf(file, keys))) {
    throw new SetupError(`${file} is not the erasure ledger of this backup’s workspace.`);
  }

  let count = 0;
  for await (const line of readLedger(file)) {
    count++;
    if (!line) throw new SetupError(`The erasure ledger ${file} is damaged at line ${count}.`);
  }
}

/**
 * Adds other ledgers to the workspace's own, and carries out all of it. Gives the number of erasures
 * that found something. Those that did not are kept too: a later backup may hold those people.
 */
export async function applyLedgers(runtime: Runtime, others: string[]): Promise<number> {
  const own = runtime.config.erasureLedger;

  for (const file of others) {
    const noted = await notedErasureIds(own);
    for await (const entry of ledgerEntries(file)) {
      if (!noted.has(entry.erasureId)) await appendToLedger(own, entry);
    }
  }

  let count = 0;
  for await (const entry of ledgerEntries(own)) {
    // An erasure knows its own audit events by their parent.
    const caller = { ...systemCaller('admin'), parentRequestId: randomUUID() };
    if (await call(runtime, caller, eraseAgain, entry)) count++;
  }
  return count;
}
