import { resolve } from 'node:path';
import { takeBackup } from '../backup/take-backup.ts';
import { toTheEnd } from '../backup/to-the-end.ts';
import { readSettings } from '../workspace/settings.ts';

const LACKS_FILES = 2;

export function backup(given: string): Promise<void> {
  const settings = readSettings({ isDemo: false });
  const folder = resolve(given);

  return toTheEnd('The backup', async (shutdown) => {
    const { takenAt, fileCount, lost } = await takeBackup(settings, folder, shutdown);
    console.log(`Backed up to ${folder}, as of ${takenAt}. Files: ${fileCount}.`);
    if (lost.count === 0) return 0;

    console.error(
      `The backup lacks files that are missing or damaged in the store: ${lost.count}, such as ${lost.ids.join(', ')}. ` +
        'If the server keeps them in S3, give this command the same settings.',
    );
    return LACKS_FILES;
  });
}
