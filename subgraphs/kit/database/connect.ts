import { MikroORM } from '@mikro-orm/postgresql';
import pg from 'pg';
import type { Keys } from '../runtime/keys.ts';

const { DATE, INT8 } = pg.types.builtins;

const types = new pg.TypeOverrides();
types.setTypeParser(DATE, String);
types.setTypeParser(INT8, Number);

// Compiling a plan, or starting workers for it, takes longer than our statements do.
export const CONNECTION_SETTINGS =
  '-c timezone=UTC -c jit=off -c max_parallel_workers_per_gather=0';

/**
 * Each part of the product signs in as its own role, so it cannot touch another's tables. Roles
 * belong to the whole server, hence the database's name in theirs.
 */
export function loginOf(databaseUrl: string, keys: Keys, part: string): URL {
  const url = new URL(databaseUrl);
  url.username = `${url.pathname.slice(1)}_as_${part}`;
  url.password = keys.sign('database-login', part);
  return url;
}

export function connectDatabase(login: URL, connections = 12): Promise<MikroORM> {
  return MikroORM.init({
    clientUrl: login.href,
    driverOptions: {
      connection: { connectionString: login.href, types, options: CONNECTION_SETTINGS },
      acquireConnectionTimeout: 20_000,
      // The driver's own warnings would quote statements, and so personal data.
      log: { warn() {}, error() {} },
    },
    // A new connection is slow until it has read the catalogue and made its plans.
    pool: { min: 0, max: connections, idleTimeoutMillis: 600_000 },
    discovery: { warnWhenNoEntities: false, disableDynamicFileAccess: true },
    ensureDatabase: false,
    // Rows are never tracked, so there is no identity map for requests to share.
    allowGlobalContext: true,
  });
}
