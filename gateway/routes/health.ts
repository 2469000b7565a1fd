import { access, constants } from 'node:fs/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { collectDefaultMetrics, register } from 'prom-client';
import { sql } from '../../subgraphs/kit/database/sql.ts';
import { ApiError } from '../../subgraphs/kit/errors.ts';
import { measureVitals, readVitals } from '../../subgraphs/kit/runtime/vitals.ts';
import type { Door } from '../door.ts';

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** Anyone gets the bare status. Details and metrics take the monitoring token, never a session. */
export function healthRoutes(server: FastifyInstance, door: Door, token: string | undefined): void {
  const { keys, db, bus, config } = door;
  const isMonitor = ({ headers }: FastifyRequest): boolean =>
    !!token &&
    keys.verify(
      'monitoring',
      String(headers.authorization),
      keys.sign('monitoring', `Bearer ${token}`),
    );

  server.get('/healthz', async () => ({ status: 'ok' }));

  server.get('/readyz', async (request, reply) => {
    const [database, queue, storage] = await Promise.all([
      succeeds(db.query(sql`select 1`)),
      bus.isReachable(),
      succeeds(access(config.dataFolder, constants.W_OK)),
    ]);
    const isReady = database && queue && storage;
    const status = isReady ? 'ok' : 'unavailable';

    reply.code(isReady ? 200 : 503);
    if (!isMonitor(request)) return { status };

    // Hiring goes on without a model, so this one is told and does not count.
    const vitals = await readVitals(db).catch(() => null);
    const modelProviders = vitals && vitals.pausedModelProviders === 0;
    return { status, checks: { database, queue, storage, modelProviders } };
  });

  collectDefaultMetrics();
  server.get('/metrics', async (request, reply) => {
    if (!isMonitor(request)) {
      throw new ApiError(
        'authentication_error',
        'unauthenticated',
        'Send MONITORING_TOKEN as a bearer token.',
      );
    }

    await measureVitals(db);
    return reply.type(register.contentType).send(await register.metrics());
  });
}
