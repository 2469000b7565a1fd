import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { whitelistService } from '../../gateway/assistant/whitelist.ts';
import type { Door } from '../../gateway/door.ts';
import type { Federation } from '../../gateway/graphql/federation.ts';
import { httpServer } from '../../gateway/http-server.ts';
import { healthRoutes } from '../../gateway/routes/health.ts';
import { rateLimits } from '../../subgraphs/kit/access/rate-limits.ts';
import { connectDatabase, loginOf } from '../../subgraphs/kit/database/connect.ts';
import { database } from '../../subgraphs/kit/database/database.ts';
import { exposeSubgraph } from '../../subgraphs/kit/runtime/over-http.ts';
import { SetupError } from '../setup-error.ts';
import type { Workspace } from './open-workspace.ts';
import type { Settings } from './settings.ts';
import type { Shutdown } from './shutdown.ts';

/** Asked before anything else is started, so that the refusal is quick. */
export function checkPort({ PORT, HOST }: Settings): Promise<void> {
  return new Promise((resolve, reject) => {
    const probe = createServer().listen(PORT, HOST, () => probe.close(() => resolve()));
    probe.once('error', ({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'is in use' : `on ${HOST} cannot be used (${code})`;
      reject(
        new SetupError(`Port ${PORT} ${cause}. Choose another, as in PORT=${PORT + 1} npm start.`),
      );
    });
  });
}

export interface Server {
  /** Null in a process that runs subgraphs alone. */
  federation: Federation | null;
  listen(): Promise<void>;
}

/** Readies the HTTP server and starts the workers. With `only`, other processes may call this one. */
export async function prepareServer(
  settings: Settings,
  { runtime, running, setGateway }: Workspace,
  shutdown: Shutdown,
  { only, workers = true }: { only?: string[]; workers?: boolean } = {},
): Promise<Server> {
  // On a large machine V8 lets garbage reach three times what is alive before it collects any.
  setFlagsFromString('--heap-growing-percent=30');

  const { config, keys, log } = runtime;
  const orm = await connectDatabase(loginOf(config.databaseUrl, keys, 'gateway'));
  shutdown.add(() => orm.close(true));
  const door: Door = {
    ...runtime,
    db: database(orm, () => {}),
    rateLimits: rateLimits(orm.em.getKnex(), runtime),
  };

  const server = httpServer(log, settings.TRUSTED_PROXIES);
  const isGateway = only?.includes('gateway') ?? true;
  const gateway = isGateway ? await import('../../gateway/index.ts') : null;
  const federation = gateway && (await gateway.openGateway(server, door));
  healthRoutes(server, door, settings.MONITORING_TOKEN);

  if (federation) {
    const service = whitelistService(federation);
    setGateway(service);
    if (only) exposeSubgraph(server, 'gateway', service, keys);
  }

  for (const [name, subgraph] of running) {
    if (only) exposeSubgraph(server, name, subgraph, keys);
    if (workers) shutdown.add(subgraph.startWorkers());
  }
  shutdown.add(() => server.close());

  return {
    federation,
    async listen() {
      await server.listen({ port: settings.PORT, host: settings.HOST });
    },
  };
}
