// The built product, run as a user would run it, in a database of its own.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';

export const CLI = fileURLToPath(new URL('../../dist/server/infra/cli/main.js', import.meta.url));
export const MONITORING_TOKEN = 'a-token-for-tests-only';

export const SUBGRAPHS = ['identity', 'policy', 'talent', 'hiring', 'intelligence', 'compliance'];

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return String(port);
}

export async function runSql(databaseUrl, text, values = []) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Resolves once the command says that it is ready. */
export function launch(args, env, logFile) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  exited.then(() => process.off('exit', kill));
  child.stderr.on('data', (chunk) => appendFileSync(logFile, chunk));

  return new Promise((resolve, reject) => {
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.includes('is ready at')) resolve({ child, exited, output });
    });
    exited.then(() =>
      reject(new Error(`The server stopped:\n${readFileSync(logFile, 'utf8').slice(-3000)}`)),
    );
  });
}

/**
 * With `split` (or TEST_SPLIT=1 for the whole suite), the gateway and the subgraphs run as two
 * processes that talk over HTTP.
 */
export async function startServer({
  command = 'serve',
  env = {},
  split = !!process.env.TEST_SPLIT,
} = {}) {
  const services = JSON.parse(process.env.TEST_SERVICES);
  const name = `test_${randomBytes(5).toString('hex')}`;
  await runSql(services.databaseUrl, `create database ${name}`);

  const databaseUrl = Object.assign(new URL(services.databaseUrl), { pathname: name }).href;
  const folder = join(services.folder, name);
  const logFile = join(folder, 'server.log');
  mkdirSync(folder);
  appendFileSync(logFile, '');

  const [port, subgraphsPort] = [await freePort(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const environment = {
    PORT: port,
    HOST: '127.0.0.1',
    PUBLIC_URL: url,
    TRUSTED_PROXIES: '127.0.0.1',
    TALENTFLOW_DATA: folder,
    DATABASE_URL: databaseUrl,
    NATS_URL: services.natsUrl,
    MONITORING_TOKEN,
    ...env,
  };

  let processes = [];

  async function start() {
    if (split && command === 'serve') {
      const TALENTFLOW_SERVICES = SUBGRAPHS.map(
        (one) => `${one}=http://127.0.0.1:${subgraphsPort}`,
      ).join();
      processes = [
        await launch(
          ['serve', '--only', SUBGRAPHS.join()],
          { ...environment, PORT: subgraphsPort },
          logFile,
        ),
        await launch(
          ['serve', '--only', 'gateway'],
          { ...environment, TALENTFLOW_SERVICES },
          logFile,
        ),
      ];
    } else {
      processes = [await launch([command], environment, logFile)];
    }
    return processes[0].output;
  }

  async function stop(signal = 'SIGTERM') {
    for (const { child } of processes) child.kill(signal);
    await Promise.all(processes.map(({ exited }) => exited));
  }

  const output = await start();
  const dataFolder = join(folder, command === 'demo' ? 'demo' : 'workspace');
  return { url, subgraphsPort, databaseUrl, dataFolder, logFile, environment, output, start, stop };
}
