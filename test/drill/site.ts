// A workspace as `npm start` makes one: the server runs its own PostgreSQL and NATS.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../infra/services/free-port.ts';
import { runningServices } from '../../infra/services/index.ts';
import { recordedProcess } from '../../infra/services/processes.ts';
import { startMailServer } from '../kit/mail.ts';
import { launch, runSql } from '../kit/server.ts';
import { enter, eventually, setUp } from '../kit/workspace.ts';
import { fillableStore } from './file-store.ts';

// Whatever the shell says, the drill touches no services but its own.
const INHERITED = Object.keys(process.env).filter((name) =>
  /^(DATABASE|NATS|TURNSTILE|TALENTFLOW)_/.test(name),
);

/** Adds to `cleanUps` what is to be undone, in the opposite order, however far it gets. */
export async function openSite(cleanUps) {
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

  let server;
  const start = async () => (server = await launch(['serve'], environment, logFile));
  async function stop(signal = 'SIGTERM') {
    server?.child.kill(signal);
    await server?.exited;
  }
  cleanUps.push(stop);

  // Each start chooses new ports.
  const services = () => runningServices(dataFolder);
  const { output } = await start();
  const workspace = await enter(await setUp({ url, output, logFile, ...services() }));
  await smtp.serve(workspace);

  return {
    ...workspace,
    dataFolder,
    environment,
    store,
    smtp,
    services,
    start,
    stop,
    isRunning: () => server.child.exitCode === null && server.child.signalCode === null,
    sql: (text, values) => runSql(services().databaseUrl, text, values),

    /** The process that the server recorded for `postgres` or `nats-server`, once it is alive. */
    processOf: (name) =>
      eventually(() => {
        const recorded = recordedProcess(join(dataFolder, 'run', `${name}.json`));
        return recorded?.isAlive() && recorded;
      }),
  };
}
