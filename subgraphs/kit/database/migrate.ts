import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import pg from 'pg';
import { filesOf } from '../graphql/type-defs.ts';
import type { Keys } from '../runtime/keys.ts';
import { SUBGRAPH_NAMES } from '../runtime/subgraph-names.ts';
import { loginOf } from './connect.ts';

export class MigrationError extends Error {}

export interface AppliedMigration {
  name: string;
  checksum: string;
}

const PARTS = ['gateway', 'erasure', ...SUBGRAPH_NAMES];

/** Each feature keeps its own migrations; their numbers put them all in one sequence. */
function readMigrations(): { name: string; text: string; checksum: string }[] {
  return (['kit', ...SUBGRAPH_NAMES] as const)
    .flatMap((subgraph) => filesOf(subgraph, /\d{4}-[\w-]+\.sql$/))
    .map((file) => {
      const text = readFileSync(file, 'utf8');
      return {
        name: basename(file),
        text,
        checksum: createHash('sha256').update(text).digest('hex'),
      };
    })
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

/** Brings the database up to date in one transaction, as its owner. */
export async function migrate(databaseUrl: string, keys: Keys): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query(`
      begin;
      select pg_advisory_xact_lock(hashtext('talentflow.migrate'));
      set local app.source_service = 'migration';
      set local app.actor_kind = 'system';
      create table if not exists public.talentflow_migration (name text primary key, checksum text not null)`);
    const applied = await appliedMigrations(client);
    if (applied.length === 0) await prepareDatabase(client);

    await applyMigrations(client, applied);
    for (const part of PARTS) await ensureLogin(client, part, loginOf(databaseUrl, keys, part));
    await client.query('commit');
  } finally {
    await client.end();
  }
}

/**
 * What a dump does not hold: who may connect, and the roles that are granted rights. Roles belong
 * to the server, so another workspace on it may have made them already.
 */
export async function prepareDatabase(client: pg.Client): Promise<void> {
  await client.query(
    `revoke all on database ${pg.escapeIdentifier(client.database ?? '')} from public`,
  );

  for (const part of ['service', ...PARTS]) {
    const role = `talentflow_${part}`;
    if (await hasRole(client, role)) continue;
    await client.query(
      `create role ${role} ${part === 'service' ? '' : 'in role talentflow_service'}`,
    );
  }
}

export async function appliedMigrations(client: pg.Client): Promise<AppliedMigration[]> {
  const { rows } = await client.query<AppliedMigration>(
    'select name, checksum from public.talentflow_migration order by name',
  );
  return rows;
}

/** One that this program does not have, and so a sign of data that it must leave alone. */
export function foreignMigration(applied: AppliedMigration[]): AppliedMigration | undefined {
  const known = new Set(readMigrations().map(({ checksum }) => checksum));
  return applied.find(({ checksum }) => !known.has(checksum));
}

async function applyMigrations(client: pg.Client, applied: AppliedMigration[]): Promise<void> {
  const foreign = foreignMigration(applied);
  if (foreign) {
    throw new MigrationError(
      `This data was written by a newer or different TalentFlow (${foreign.name}). Run that version.`,
    );
  }

  for (const { name, text, checksum } of readMigrations()) {
    if (applied.some((row) => row.name === name)) continue;
    await client.query(text).catch((error: Error) => {
      throw new MigrationError(`The migration ${name} failed: ${error.message}`);
    });
    await client.query('insert into public.talentflow_migration values ($1, $2)', [name, checksum]);
  }
}

async function ensureLogin(client: pg.Client, part: string, login: URL): Promise<void> {
  const role = pg.escapeIdentifier(login.username);
  if (!(await hasRole(client, login.username))) {
    await client.query(`create role ${role} login in role talentflow_${part}`);
  }

  await client.query(`
    alter role ${role} password ${pg.escapeLiteral(login.password)};
    grant connect on database ${pg.escapeIdentifier(login.pathname.slice(1))} to ${role}`);
}

async function hasRole(client: pg.Client, name: string): Promise<boolean> {
  return (await client.query('select from pg_roles where rolname = $1', [name])).rows.length > 0;
}
