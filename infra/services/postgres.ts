import { existsSync, rmSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { readIfPresent } from './data-folder.ts';
import { grantAccess, postgresAccount } from './postgres-account.ts';
import { clearAfterCrash, createCluster, setPassword } from './postgres-cluster.ts';
import { postgresServer } from './programs/catalog.ts';
import { obtainProgram } from './programs/obtain.ts';
import { clearLeftovers, supervise, type RunningService } from './supervise.ts';

export async function startPostgres(folder: string, connections: number): Promise<RunningService> {
  const cluster = join(folder, 'postgres');
  const passwordFile = join(folder, 'secrets/postgres-password');

  const account = await postgresAccount();
  const major = Number(readIfPresent(join(cluster, 'PG_VERSION'))) || undefined;
  const postgres = { ...(await obtainProgram(postgresServer(major), account)), account };

  const service = { name: 'postgres', clearAfter: (pid: number) => clearAfterCrash(cluster, pid) };
  await clearLeftovers(folder, service);

  if (!existsSync(cluster)) {
    rmSync(passwordFile, { force: true });
    await createCluster(cluster, postgres);
  }
  const password =
    readIfPresent(passwordFile)?.trim() || (await setPassword(cluster, postgres, passwordFile));

  const access = await grantAccess(cluster, account);
  try {
    const { port, stop } = await supervise(folder, {
      ...service,
      readyLine: 'ready to accept connections',
      command: (chosen) => ({
        path: postgres.path,
        args: ['-D', access.path, ...settings(chosen, connections)],
        options: { ...account, env: postgres.env },
        descriptors: access.descriptors,
      }),
    });

    return {
      url: `postgres://postgres:${password}@127.0.0.1:${port}/talentflow`,
      stop: () => stop().finally(access.close),
    };
  } catch (error) {
    access.close();
    throw error;
  }
}

function settings(port: number, connections: number): string[] {
  const megabytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  const share = (part: number, most: number): string =>
    `${Math.round(Math.min(megabytes * part, most))}MB`;

  return Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: connections,
    shared_buffers: share(1 / 8, 1024),
    effective_cache_size: share(1 / 2, 16_384),
    maintenance_work_mem: share(1 / 16, 256),
    work_mem: '16MB',
    random_page_cost: 1.1,
    // Failed statements quote their values, which may be personal; this level leaves them out.
    log_min_messages: 'log',
    log_min_error_statement: 'panic',
    log_error_verbosity: 'terse',
    log_checkpoints: 'off',
  }).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
}
