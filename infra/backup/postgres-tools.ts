import { dirname, join } from 'node:path';
import pg from 'pg';
import { postgresTools } from '../services/programs/catalog.ts';
import { obtainProgram } from '../services/programs/obtain.ts';
import { reason, run } from '../services/run.ts';
import { SetupError } from '../setup-error.ts';
import type { Shutdown } from '../workspace/shutdown.ts';

export async function connectAsOwner(databaseUrl: string, shutdown: Shutdown): Promise<pg.Client> {
  // A lost connection fails the next statement, which is where we want to hear of it.
  const client = new pg.Client(databaseUrl).on('error', () => {});
  await client.connect().catch((error: unknown) => {
    throw new SetupError(`PostgreSQL could not be used (${reason(error)}). Check DATABASE_URL.`);
  });
  shutdown.add(() => client.end());

  await client.query('set statement_timeout = 0; set idle_in_transaction_session_timeout = 0');
  return client;
}

export async function majorVersion(client: pg.Client): Promise<number> {
  const { rows } = await client.query<{ major: number }>(
    `select current_setting('server_version_num')::int / 10000 as major`,
  );
  return rows[0]?.major ?? 0;
}

export interface Tools {
  /** The argument that names the database. */
  database: string;
  run(tool: 'pg_dump' | 'pg_restore', args: string[]): Promise<string>;
}

export async function toolsFor(
  databaseUrl: string,
  serverVersion: number,
  shutdown: Shutdown,
): Promise<Tools> {
  const program = await obtainProgram(postgresTools(serverVersion));
  const stopping = new AbortController();
  shutdown.add(async () => stopping.abort());

  // Every user of the machine can read a command line, so the password goes another way.
  const url = new URL(databaseUrl);
  const password = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  const env = { ...process.env, ...program.env, ...(password && { PGPASSWORD: password }) };
  url.password = '';
  if (url.searchParams.has('password')) url.searchParams.delete('password');

  return {
    database: `--dbname=${url.href}`,
    run: (tool, args) =>
      run(join(dirname(program.path), tool), ['--no-password', ...args], {
        env,
        signal: stopping.signal,
      }),
  };
}
