import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mergeLedgers } from '../../subgraphs/compliance/erasure/ledger/ledger-file.ts';
import { fileStore } from '../../subgraphs/kit/files/file-store.ts';
import { deriveKeys } from '../../subgraphs/kit/runtime/keys.ts';
import { prepareDataFolder } from '../services/data-folder.ts';
import { startServices } from '../services/index.ts';
import { SetupError } from '../setup-error.ts';
import { keepSecret } from '../workspace/secret.ts';
import { bucketOf, ledgerOf, type Settings } from '../workspace/settings.ts';
import type { Shutdown } from '../workspace/shutdown.ts';
import { asRestore } from './as-restore.ts';
import { checkBucket, checkDatabase, checkFolder } from './check-target.ts';
import { disarm } from './disarm.ts';
import { endAccessAgain, type EndedAgain } from './end-access-again.ts';
import { checkLedger, eraseAllAgain } from './erase-again.ts';
import { loadDump } from './load-dump.ts';
import { checkFiles, DUMP, LEDGER, readManifest, SECRET } from './manifest.ts';
import { connectAsOwner, majorVersion, toolsFor } from './postgres-tools.ts';
import { putFilesBack } from './put-files-back.ts';
import { markFinished, markUnfinished } from './unfinished.ts';

export interface Restored {
  takenAt: string;
  erasedAgain: number;
  endedAgain: EndedAgain;
  heldBack: number;
}

/** No worker runs and nothing listens meanwhile, so nothing is sent or shown. */
export async function restoreBackup(
  settings: Settings,
  backup: string,
  ledger: string | null,
  shutdown: Shutdown,
): Promise<Restored> {
  const { dataFolder, DATABASE_URL, NATS_URL } = settings;
  const manifest = readManifest(backup);

  checkFolder(settings);
  if (DATABASE_URL) await checkDatabase(await connectAsOwner(DATABASE_URL, shutdown), manifest);
  await checkFiles(backup, manifest);
  const secret = await checkedSecret(settings, backup, ledger);
  await checkBucket(settings, backup);

  // Checking a large backup takes a while, in which a server may have been started.
  checkFolder(settings);
  prepareDataFolder(dataFolder);
  markUnfinished(dataFolder);
  if (!settings.TALENTFLOW_SECRET) keepSecret(settings, secret);

  const services = await startServices(dataFolder, {
    databaseUrl: DATABASE_URL,
    natsUrl: NATS_URL,
  });
  shutdown.add(services.stop);
  const owner = await connectAsOwner(services.databaseUrl, shutdown);
  if (!DATABASE_URL) await checkDatabase(owner, manifest);

  const tools = await toolsFor(services.databaseUrl, await majorVersion(owner), shutdown);
  await loadDump(owner, tools, join(backup, DUMP), dataFolder);
  await owner.query('analyze');
  await putFilesBack(backup, fileStore({ dataFolder, s3: bucketOf(settings) }), dataFolder);

  // This migrates, and makes each part's login from the secret. Loaded late, so refusals are quick.
  const { openWorkspace } = await import('../workspace/open-workspace.ts');
  const { runtime } = await openWorkspace(settings, shutdown, {
    besideServer: true,
    isRestoring: true,
  });
  const { takenAt } = manifest;
  const heldBack = await asRestore(owner, () => disarm(owner, runtime.registry, takenAt));

  // Lines that find nothing here are kept too: a later backup may hold those people.
  const own = runtime.config.erasureLedger;
  await mergeLedgers(own, [join(backup, LEDGER), ...(ledger ? [ledger] : [])]);
  const endedAgain = await endAccessAgain(owner, own, takenAt);
  const erasedAgain = await eraseAllAgain(runtime);

  markFinished(dataFolder);
  return { takenAt, erasedAgain, endedAgain, heldBack };
}

async function checkedSecret(
  settings: Settings,
  backup: string,
  ledger: string | null,
): Promise<string> {
  const secret = await readFile(join(backup, SECRET), 'utf8');
  if ((settings.TALENTFLOW_SECRET ?? secret) !== secret) {
    throw new SetupError(
      'TALENTFLOW_SECRET is not the secret that this backup was made with. Unset it.',
    );
  }

  const own = ledgerOf(settings);
  if (ledger) await checkLedger(ledger, deriveKeys(secret));
  if (own !== ledger && existsSync(own)) await checkLedger(own, deriveKeys(secret));
  return secret;
}
