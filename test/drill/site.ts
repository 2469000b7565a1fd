import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../infra/services/free-port.ts';
import { runningServices, startServices } from '../../infra/services/index.ts';
import { recordedProcess } from '../../infra/services/processes.ts';
import { startMailServer } from '../kit/mail.ts';
import { launch, runSql } from '../kit/server.ts';
import { startSplit, TWO_OF_EACH } from '../kit/split.ts';
import { enter, setUp } from '../kit/workspace.ts';
import { fillableStore } from './file-store.ts';
import { patiently } from './patience.ts';

// Whatever the shell says, the drill touches no services but its own.
const INHERITED = Object.keys(process.env).filter((name) =>
  /^(DATABASE|NATS|TURNSTILE|TALENTFLOW)_/.test(name),
);

/** As `npm start` makes it: the server has the workers inside, and runs PostgreSQL and NATS. */
export async function oneProcess(environment, run) {
  const start = () => run(['serve'], environment);

  return {
    processes: [{ name: 'server', start, ...(await start()) }],
    workers: ['server'],
    servicesFolder: join(environment.TALENTFLOW_DATA, 'workspace'),
  };
}

/** PostgreSQL and NATS belong to none of the processes, so each can die without the others. */
export async function separateServices(environment, run, cleanUps) {
  const servicesFolder = join(environment.TALENTFLOW_DATA, 'services');
  const { databaseUrl, natsUrl, stop } = await startServices(
    servicesFolder,
    {},
    { connections: 400 },
  );
  cleanUps.push(stop);
  Object.assign(environment, { DATABASE_URL: databaseUrl, NATS_URL: natsUrl });

  const { server, gateway, worker, otherWorker } = TWO_OF_EACH;
  const parts = { server, gateway, worker, otherWorker };
  const { processes, close } = await startSplit(parts, environment, run);
  cleanUps.push(close);

  return { processes, workers: ['worker', 'otherWorker'], servicesFolder };
}

/** Adds to `cleanUps` what is to be undone, in the opposite order, however far it gets. */
export async function openSite(shape, cleanUps) {
  const folder = mkdtempSync(join(tmpdir(), 'talentflow-drill-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));

  const dataFolder = join(folder, 'workspace');
  const store = fillableStore(join(dataFolder, 'files'));
  cleanUps.push(store.remove);

  const smtp = await startMailServer();
  cleanUps.push(smtp.stop);

  const logFile = join(folder, 'server.log');
  writeFileSync(logFile, '');

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const environment = {
    ...Object.fromEntries(INHERITED.map((name) => [name, undefined])),
    PORT: port,
    HOST: '127.0.0.1',
    PUBLIC_URL: url,
    TRUSTED_PROXIES: '127.0.0.1',
    LOG_LEVEL: 'warn',
    TALENTFLOW_DATA: folder,
  };

  const run = (args, settings) => launch(args, settings, logFile);
  const { processes, workers, servicesFolder } = await shape(environment, run, cleanUps);
  const eachOf = (names, act) =>
    Promise.all(processes.filter(({ name }) => names.includes(name)).map(act));

  const signal = (names, name) => eachOf(names, ({ child }) => child.kill(name));
  const start = (names) =>
    eachOf(names, async (one) => Object.assign(one, await one.start(), { isStopped: false }));
  const stop = (names, how = 'SIGTERM') =>
    eachOf(names, (one) => {
      one.isStopped = true;
      one.child.kill(how);
      return one.exited;
    });

  const everything = processes.map(({ name }) => name);
  cleanUps.push(() => stop(everything));

  // Each start of a server that runs them chooses new ports.
  const services = () => runningServices(servicesFolder);
  const { output } = processes[0];
  const workspace = await enter(await setUp({ url, output, logFile, ...services() }));
  await smtp.serve(workspace);

  return {
    ...workspace,
    dataFolder,
    environment,
    store,
    smtp,
    services,
    everything,
    workers,
    /** The kind of each job that a kill cut short. */
    interrupted: [],
    signal,
    start,
    stop,
    diedByItself: () =>
      processes.find(
        ({ child, isStopped }) => !isStopped && (child.signalCode ?? child.exitCode) !== null,
      ),
    sql: (text, values) => runSql(services().databaseUrl, text, values),

    /** The process that is recorded for `postgres` or `nats-server`, once it is alive. */
    processOf: (name) =>
      patiently(() => {
        const recorded = recordedProcess(join(servicesFolder, 'run', `${name}.json`));
        return recorded?.isAlive() && recorded;
      }),
  };
}
