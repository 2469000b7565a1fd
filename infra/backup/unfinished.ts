// Until a restore has ended, its data may be partial, and may hold people who were erased.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivately } from '../services/data-folder.ts';
import { SetupError } from '../setup-error.ts';

const markIn = (dataFolder: string): string => join(dataFolder, 'restoring');

export function markUnfinished(dataFolder: string): void {
  writePrivately(markIn(dataFolder), '');
}

export function markFinished(dataFolder: string): void {
  rmSync(markIn(dataFolder));
}

export function refuseUnfinishedRestore(dataFolder: string): void {
  if (!existsSync(markIn(dataFolder))) return;

  throw new SetupError(
    `A restore into ${dataFolder} has not finished. If it broke off, delete that folder, empty any database or bucket that it was given, and restore again.`,
  );
}
