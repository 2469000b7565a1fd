import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { eraseAgain } from '../../subgraphs/compliance/erasure/ledger/erase-again.ts';
import {
  isLedgerOf,
  ledgerEntries,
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

/** Carries out all the erasures in the workspace's ledger. Gives the number that found something. */
export async function eraseAllAgain(runtime: Runtime): Promise<number> {
  let count = 0;
  for await (const entry of ledgerEntries(runtime.config.erasureLedger)) {
    // An erasure knows its own audit events by their parent.
    const caller = { ...systemCaller('admin'), parentRequestId: randomUUID() };
    if (await call(runtime, caller, eraseAgain, entry)) count++;
  }
  return count;
}
