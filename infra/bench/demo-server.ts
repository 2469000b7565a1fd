import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { CONNECTION_SETTINGS } from '../../subgraphs/kit/database/connect.ts';
import { freePort } from '../services/free-port.ts';
import { runningServices } from '../services/index.ts';
import { SetupError } from '../setup-error.ts';
import type { Shutdown } from '../workspace/shutdown.ts';

export interface DemoServer {
  url: string;
  dataFolder: string;
  environment: NodeJS.ProcessEnv;
  /** As the database's owner. */
  db: pg.Client;
  /** One of the server's metrics, by its name and labels. */
  metric(series: string): Promise<number>;
  /** Empties the rate limits, which no person would reach but a benchmark does. */
  forgiveRequests(): Promise<unknown>;
}

const MONITORING_TOKEN = 'a-token-for-the-benchmark';

/** The demo, in a process and a temporary folder of its own. It never touches a real workspace. */
export async function startDemoServer(shutdown: Shutdown): Promise<DemoServer> {
  const folder = mkdtempSync(join(tmpdir(), 'talentflow-bench-'));
  shutdown.add(async () => rmSync(folder, { recursive: true, force: true }));

  const url = `http://127.0.0.1:${await freePort()}`;
  const { PATH, HOME } = process.env;
  const env = {
    PATH,
    HOME,
    MONITORING_TOKEN,
    TALENTFLOW_DATA: folder,
    PUBLIC_URL: url,
    PORT: new URL(url).port,
    HOST: '127.0.0.1',
    TRUSTED_PROXIES: '127.0.0.1',
    // Every form goes to one job, as fast as it is taken.
    TALENTFLOW_FORMS_PER_JOB: '1000000',
    LOG_LEVEL: 'error',
  };
  const cli = fileURLToPath(new URL('../cli/main.js', import.meta.url));
  const server = spawn(process.execPath, [cli, 'demo'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });

  const exited = once(server, 'exit');
  shutdown.add(() => (server.kill(), exited));
  const ready = new Promise((resolve) =>
    server.stdout.on('data', (text) => String(text).includes('is ready') && resolve(null)),
  );
  await Promise.race([ready, exited]);

  const dataFolder = join(folder, 'demo');
  const services = runningServices(dataFolder);
  if (!services) throw new SetupError('The demo did not start, so there is nothing to measure.');

  const db = new pg.Client({
    connectionString: services.databaseUrl,
    options: CONNECTION_SETTINGS,
  });
  await db.connect();
  shutdown.add(() => db.end());

  const headers = { authorization: `Bearer ${MONITORING_TOKEN}` };
  return {
    url,
    dataFolder,
    environment: env,
    db,
    forgiveRequests: () => db.query('delete from platform.rate_limit'),

    async metric(series) {
      const lines = (await (await fetch(`${url}/metrics`, { headers })).text()).split('\n');
      return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length));
    },
  };
}
