import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServices } from '../../dist/server/infra/services/index.js';
import { startServer } from './server.ts';
import { setUp } from './workspace.ts';

/** One PostgreSQL and one NATS for the whole run, and a server for each of Jest's workers. */
export default async function globalSetup({ maxWorkers }) {
  const folder = mkdtempSync(join(tmpdir(), 'talentflow-test-'));
  // Four workspaces may be open at once, each of up to six processes with pools of their own.
  const room = { connections: 1500 };
  const { stop, ...urls } = await startServices(join(folder, 'services'), {}, room);
  process.env.TEST_SERVICES = JSON.stringify({ ...urls, folder });

  const servers = [];
  globalThis.stopTestServers = async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await stop();
    rmSync(folder, { recursive: true, force: true });
  };

  try {
    while (servers.length < maxWorkers) servers.push(await startServer());
    process.env.TEST_WORKSPACES = JSON.stringify(await Promise.all(servers.map(setUp)));
  } catch (error) {
    await globalThis.stopTestServers();
    throw error;
  }
}
