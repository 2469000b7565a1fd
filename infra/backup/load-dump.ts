import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';
import { prepareDatabase } from '../../subgraphs/kit/database/migrate.ts';
import type { Tools } from './postgres-tools.ts';

const isDefaultGrant = (entry: string): boolean => /^\d+; \d+ \d+ DEFAULT ACL /.test(entry);

/** Everything comes to belong to whoever is signed in, who need not be the user that it belonged to. */
export async function loadDump(
  owner: pg.Client,
  tools: Tools,
  dump: string,
  dataFolder: string,
): Promise<void> {
  const contents = (await tools.run('pg_restore', ['--list', dump])).split('\n');
  const list = join(dataFolder, 'run/restore.list');

  async function restore(entries: string[], args: string[]): Promise<string> {
    await writeFile(list, `${entries.join('\n')}\n`);
    return tools
      .run('pg_restore', ['--no-owner', '--no-comments', `--use-list=${list}`, ...args, dump])
      .finally(() => rm(list));
  }

  await prepareDatabase(owner);
  await restore(
    contents.filter((entry) => !isDefaultGrant(entry)),
    [tools.database, '--single-transaction'],
  );

  // Later migrations count on these. They name the old owner, whatever --no-owner says.
  const script = await restore(contents.filter(isDefaultGrant), ['--file=-']);
  for (const [, grant] of script.matchAll(
    /^ALTER DEFAULT PRIVILEGES FOR ROLE .+? (IN SCHEMA .+)$/gm,
  )) {
    await owner.query(`alter default privileges ${grant}`);
  }
}
