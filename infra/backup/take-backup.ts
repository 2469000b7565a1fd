import { existsSync } from 'node:fs';
import { chmod, mkdir, open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { appliedMigrations } from '../../subgraphs/kit/database/migrate.ts';
import { fileStore } from '../../subgraphs/kit/files/file-store.ts';
import { runningServices, startServices } from '../services/index.ts';
import { SetupError } from '../setup-error.ts';
import { secretOf } from '../workspace/secret.ts';
import { bucketOf, ledgerOf, type Settings } from '../workspace/settings.ts';
import type { Shutdown } from '../workspace/shutdown.ts';
import { isEmpty } from './is-empty.ts';
import {
  addToList,
  DUMP,
  LEDGER,
  refuseNewer,
  SECRET,
  sha256Of,
  writeManifest,
} from './manifest.ts';
import { connectAsOwner, majorVersion, toolsFor } from './postgres-tools.ts';
import { type Snapshot, snapshotWithFiles } from './snapshot-files.ts';
import { refuseUnfinishedRestore } from './unfinished.ts';

/** It migrates nothing, so a new program can back up a workspace before it upgrades it. */
export async function takeBackup(
  settings: Settings,
  folder: string,
  shutdown: Shutdown,
): Promise<Snapshot> {
  const { dataFolder } = settings;
  refuseUnfinishedRestore(dataFolder);

  const secret = secretOf(settings);
  if (!existsSync(dataFolder)) {
    throw new SetupError(`There is no workspace in ${dataFolder}. Set TALENTFLOW_DATA.`);
  }
  if (!secret) {
    throw new SetupError(
      `No secret can be read in ${dataFolder}. Set TALENTFLOW_SECRET as the server has it.`,
    );
  }
  if (!isEmpty(folder)) throw new SetupError(`${folder} is not empty. Name a new folder.`);

  const databaseUrl = await databaseOf(settings, shutdown);
  const reader = await connectAsOwner(databaseUrl, shutdown);
  const present = await connectAsOwner(databaseUrl, shutdown);
  const postgresVersion = await majorVersion(reader);
  const tools = await toolsFor(databaseUrl, postgresVersion, shutdown);
  refuseNewer('This data', await appliedMigrations(reader));

  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);

  try {
    // Before the snapshot: a checkpoint newer than the database would read as events cut from the end.
    const checkpoints = await copyCheckpoints(dataFolder, folder);

    const store = fileStore({ dataFolder, s3: bucketOf(settings) });
    const snapshot = await snapshotWithFiles({ reader, present, store }, folder);

    // Made first, as pg_dump would leave it readable by all. Unlogged tables are not meant to last.
    await (await open(join(folder, DUMP), 'wx', 0o600)).close();
    await tools.run('pg_dump', [
      tools.database,
      '--format=custom',
      '--no-unlogged-table-data',
      `--snapshot=${snapshot.id}`,
      `--file=${join(folder, DUMP)}`,
    ]);

    const others = [DUMP, await keep(folder, SECRET, secret), ...checkpoints];
    const ledger = ledgerOf(settings);
    if (existsSync(ledger)) others.push(await keep(folder, LEDGER, await readFile(ledger)));

    for (const path of others) {
      await addToList(folder, [{ path, sha256: await sha256Of(join(folder, path)) }]);
    }
    const migrations = await appliedMigrations(reader);
    await writeManifest(folder, { takenAt: snapshot.takenAt, postgresVersion, migrations });
    return snapshot;
  } catch (error) {
    for (const name of await readdir(folder)) await rm(join(folder, name), { recursive: true });
    throw error;
  }
}

async function databaseOf(settings: Settings, shutdown: Shutdown): Promise<string> {
  const { dataFolder, DATABASE_URL, NATS_URL } = settings;
  const known = runningServices(dataFolder)?.databaseUrl ?? DATABASE_URL;
  if (known) return known;

  // Starting the services would make an empty database, and back that up.
  if (!existsSync(join(dataFolder, 'postgres'))) {
    throw new SetupError(
      `There is no database in ${dataFolder}. Set DATABASE_URL as the server has it.`,
    );
  }
  const services = await startServices(dataFolder, { natsUrl: NATS_URL });
  shutdown.add(services.stop);
  return services.databaseUrl;
}

async function copyCheckpoints(dataFolder: string, folder: string): Promise<string[]> {
  const audit = join(dataFolder, 'audit');
  const names = existsSync(audit) ? await readdir(audit) : [];
  const paths = [];

  for (const name of names.filter((one) => /^\w[\w.-]*(?<!\.partial)$/.test(one))) {
    paths.push(await keep(folder, `audit/${name}`, await readFile(join(audit, name))));
  }
  return paths;
}

async function keep(folder: string, path: string, content: string | Buffer): Promise<string> {
  await mkdir(dirname(join(folder, path)), { recursive: true, mode: 0o700 });
  await writeFile(join(folder, path), content, { mode: 0o600, flush: true });
  return path;
}
