// The built product, run as a user would run it, in a database of its own.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { freePort } from '../../infra/services/free-port.ts';
import { startSplit, TWO_OF_EACH, TWO_PROCESSES } from './split.ts';

export const CLI = fileURLToPath(new URL('../../dist/server/infra/cli/main.js', import.meta.url));
export const MONITORING_TOKEN = 'a-token-for-tests-only';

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
    // Not on 'exit', when its last words may not have reached the log.
    child.once('close', () => {
      if (!output.includes('is ready at'))
        reject(new Error(`The server stopped:\n${readFileSync(logFile, 'utf8').slice(-3000)}`));
    });
  });
}

/**
 * With `split`, the `parts` run as processes that talk over HTTP. TEST_SPLIT=1 splits every
 * workspace but the demo, into two gateways, two servers of the subgraphs and two workers.
 */
export async function startServer({
  command = 'serve',
  env = {},
  split = !!process.env.TEST_SPLIT,
  parts = process.env.TEST_SPLIT ? TWO_OF_EACH : TWO_PROCESSES,
} = {}) {
  const services = JSON.parse(process.env.TEST_SERVICES);
  const name = `test_${randomBytes(5).toString('hex')}`;
  await runSql(services.databaseUrl, `create database ${name}`);

  const databaseUrl = Object.assign(new URL(services.databaseUrl), { pathname: name }).href;
  const folder = join(services.folder, name);
  const logFile = join(folder, 'server.log');
  mkdirSync(folder);
  appendFileSync(logFile, '');

  const port = await freePort();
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

  const run = (args, settings) => launch(args, settings, logFile);
  let running;

  async function start() {
    running =
      split && command === 'serve'
        ? await startSplit(parts, environment, run)
        : { processes: [await run([command], environment)] };
    return running.processes[0].output;
  }

  async function stop(signal = 'SIGTERM') {
    running.close?.();
    for (const { child } of running.processes) child.kill(signal);
    await Promise.all(running.processes.map(({ exited }) => exited));
  }

  const part = (wanted) => running.processes.find((one) => one.name === wanted);

  const output = await start();
  const dataFolder = join(folder, command === 'demo' ? 'demo' : 'workspace');
  return { url, databaseUrl, dataFolder, logFile, environment, output, start, stop, part };
}
