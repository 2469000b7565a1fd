// The product as separate services, on one database, NATS and data folder.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../infra/services/free-port.ts';
import { SUBGRAPH_NAMES } from '../../subgraphs/kit/runtime/subgraph-names.ts';
import { startBalancer } from './balancer.ts';

const ALL = SUBGRAPH_NAMES.join();

/** Each part is what follows `serve --only`. Nobody is given the address of one named a worker. */
export const TWO_OF_EACH = {
  server: [ALL, '--no-workers'],
  otherServer: [ALL, '--no-workers'],
  gateway: ['gateway'],
  otherGateway: ['gateway'],
  worker: [ALL],
  otherWorker: [ALL],
};

export const TWO_PROCESSES = { server: [ALL], gateway: ['gateway'] };

/** Starts the parts side by side, with the gateways taking requests in turn at the usual port. */
export async function startSplit(parts, environment, launch, attemptsLeft = 2) {
  ensureSecret(environment);

  const ports = {};
  for (const name of Object.keys(parts)) ports[name] = await freePort();

  const answering = Object.entries(parts).filter(([name]) => !/worker/i.test(name));
  const TALENTFLOW_SERVICES = answering
    .flatMap(([name, [only]]) =>
      only.split(',').map((one) => `${one}=http://127.0.0.1:${ports[name]}`),
    )
    .join();
  const gateways = answering
    .filter(([, [only]]) => only === 'gateway')
    .map(([name]) => ports[name]);

  const outcomes = await Promise.allSettled(
    Object.entries(parts).map(async ([name, options]) => {
      const env = { ...environment, TALENTFLOW_SERVICES, PORT: ports[name] };
      const start = () => launch(['serve', '--only', ...options], env);
      return { name, port: env.PORT, start, ...(await start()) };
    }),
  );
  const processes = outcomes.flatMap(({ value }) => value ?? []);
  const failure = outcomes.find(({ reason }) => reason)?.reason;
  if (!failure) return { processes, close: await startBalancer(environment.PORT, gateways) };

  await Promise.all(processes.map(({ child, exited }) => child.kill('SIGKILL') && exited));

  // Seconds pass between choosing a port and listening on it.
  if (attemptsLeft === 0 || !/is in use|EADDRINUSE/.test(failure.message)) throw failure;
  return startSplit(parts, environment, launch, attemptsLeft - 1);
}

function ensureSecret({ TALENTFLOW_DATA, TALENTFLOW_SECRET }) {
  const folder = join(TALENTFLOW_DATA, 'workspace');
  if (TALENTFLOW_SECRET || existsSync(join(folder, 'secret'))) return;

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'secret'), randomBytes(32).toString('base64url'), { mode: 0o600 });
}
