import { pino } from 'pino';
import { connectBus } from '../../subgraphs/kit/background/bus.ts';
import { migrate, MigrationError } from '../../subgraphs/kit/database/migrate.ts';
import { remoteSubgraph } from '../../subgraphs/kit/runtime/over-http.ts';
import type { Runtime } from '../../subgraphs/kit/runtime/runtime.ts';
import type { Service, SubgraphService } from '../../subgraphs/kit/runtime/service.ts';
import { type RunningSubgraph, startSubgraph } from '../../subgraphs/kit/runtime/start-subgraph.ts';
import { refuseUnfinishedRestore } from '../backup/unfinished.ts';
import { runningServices, startServices } from '../services/index.ts';
import { SetupError } from '../setup-error.ts';
import { workspaceKeys } from './secret.ts';
import { bucketOf, ledgerOf, type Settings } from './settings.ts';
import type { Shutdown } from './shutdown.ts';
import { buildRegistry, SUBGRAPHS } from './subgraphs.ts';

export interface Workspace {
  runtime: Runtime;
  /** The subgraphs that run in this process. Their workers have not been started. */
  running: Map<string, RunningSubgraph>;
  /** Says that the gateway runs in this process. */
  setGateway(service: Service): void;
}

interface Options {
  /** The subgraphs to run here; the others are reached as TALENTFLOW_SERVICES says. */
  only?: string[];
  /** Use the database and NATS of a server that is running on the same folder, if there is one. */
  besideServer?: boolean;
  /** Only the restore itself may open a workspace that is half restored. */
  isRestoring?: boolean;
  demoIssuer?: Runtime['config']['demoIssuer'];
}

/** Starts the services, migrates, and starts the subgraphs. Nothing listens yet. */
export async function openWorkspace(
  settings: Settings,
  shutdown: Shutdown,
  options: Options = {},
): Promise<Workspace> {
  const { dataFolder, publicUrl, isDemo } = settings;
  if (!options.isRestoring) refuseUnfinishedRestore(dataFolder);

  const given = { databaseUrl: settings.DATABASE_URL, natsUrl: settings.NATS_URL };
  const services = await startServices(
    dataFolder,
    (options.besideServer && runningServices(dataFolder)) || given,
  );
  shutdown.add(services.stop);

  const { databaseUrl, natsUrl } = services;
  const keys = workspaceKeys(settings);
  await migrate(databaseUrl, keys).catch((error: Error) => {
    if (error instanceof MigrationError) throw new SetupError(error.message);
    throw new SetupError(`PostgreSQL could not be used (${error.message}). Check DATABASE_URL.`);
  });

  const bus = await connectBus(natsUrl, keys.sign('nats', '').slice(0, 12)).catch(
    (error: Error) => {
      throw new SetupError(`NATS could not be reached (${error.message}). Check NATS_URL.`);
    },
  );
  shutdown.add(bus.close);

  // At a terminal, a line for each request would bury the sign-in link.
  const level = settings.LOG_LEVEL ?? (process.stderr.isTTY ? 'warn' : 'info');
  const reachable = new Map<string, SubgraphService>();
  const addresses = new URLSearchParams(settings.TALENTFLOW_SERVICES.replaceAll(',', '&'));
  const gateways = addresses.has('gateway') ? addresses.getAll('gateway') : [publicUrl];
  let gateway: Service = remoteSubgraph(gateways, 'gateway', keys);

  const runtime: Runtime = {
    config: {
      publicUrl,
      dataFolder,
      databaseUrl,
      erasureLedger: ledgerOf(settings),
      isDemo,
      demoIssuer: options.demoIssuer,
      incident: settings.TALENTFLOW_INCIDENT,
      privateWebhookHosts: settings.TALENTFLOW_WEBHOOK_HOSTS?.toLowerCase().split(/[\s,]+/),
      turnstile: settings.turnstile,
      ratePoints: {
        application_forms: settings.TALENTFLOW_FORMS_PER_ADDRESS,
        applications_to_job: settings.TALENTFLOW_FORMS_PER_JOB,
      },
      clamd: isDemo ? undefined : settings.TALENTFLOW_CLAMD,
      s3: bucketOf(settings),
      graphUrl: settings.TALENTFLOW_GRAPH_URL,
      graphLoginUrl: settings.TALENTFLOW_GRAPH_LOGIN_URL,
      pagerUrl: settings.TALENTFLOW_PAGER_URL,
    },
    keys,
    bus,
    log: pino({ level, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr),
    registry: buildRegistry(),
    gateway: () => gateway,
    service(name) {
      const service = reachable.get(name);
      if (!service) throw new Error(`${name} has not started`);
      return service;
    },
  };

  const running: Workspace['running'] = new Map();
  for (const subgraph of SUBGRAPHS) {
    const { name } = subgraph;
    if (options.only?.includes(name) ?? true) {
      const started = await startSubgraph(subgraph, runtime);
      shutdown.add(started.stop);
      running.set(name, started);
      reachable.set(name, started);
    } else {
      if (!addresses.has(name))
        throw new SetupError(
          `Say where ${name} runs: TALENTFLOW_SERVICES=${name}=http://HOST:PORT,…`,
        );
      reachable.set(name, remoteSubgraph(addresses.getAll(name), name, keys));
    }
  }

  return { runtime, running, setGateway: (service) => (gateway = service) };
}
