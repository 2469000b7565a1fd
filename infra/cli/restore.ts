import { resolve } from 'node:path';
import { restoreBackup } from '../backup/restore-backup.ts';
import { toTheEnd } from '../backup/to-the-end.ts';
import { SetupError } from '../setup-error.ts';
import { readSettings } from '../workspace/settings.ts';

export function restore(folder: string, options: { ledger?: string | false }): Promise<void> {
  const settings = readSettings({ isDemo: false });

  const named = options.ledger ?? settings.TALENTFLOW_ERASURE_LEDGER;
  if (named === undefined || named === '') {
    throw new SetupError(
      'Name the newest erasure ledger with --ledger FILE: erasures.jsonl in the old data folder, or else in the newest backup. ' +
        'With --no-ledger, whoever was erased or deactivated since this backup comes back.',
    );
  }
  const ledger = named ? resolve(named) : null;

  return toTheEnd('The restore', async (shutdown) => {
    const { takenAt, erasedAgain, endedAgain, heldBack } = await restoreBackup(
      settings,
      resolve(folder),
      ledger,
      shutdown,
    );

    console.log(`Restored ${settings.dataFolder} to ${takenAt}.`);
    console.log(`Erasures made again: ${erasedAgain}. Mail and webhooks held back: ${heldBack}.`);
    console.log(
      `Everyone is signed out. People, roles and grants ended again: ${endedAgain.count}.`,
    );
    if (endedAgain.hasKeptAdministrator) {
      console.log(
        'The last administrator was kept, though their access ended since. Replace them.',
      );
    }
    if (!ledger)
      console.log('No ledger was given. Repeat the erasures and deactivations since then.');
    return 0;
  });
}
