import { readdirSync, statSync } from 'node:fs';

/** A folder that does not exist yet counts as empty. */
export function isEmpty(folder: string): boolean {
  const found = statSync(folder, { throwIfNoEntry: false });
  return !found || (found.isDirectory() && readdirSync(folder).length === 0);
}
