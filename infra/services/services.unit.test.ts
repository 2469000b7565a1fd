import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { SetupError } from '../setup-error.ts';
import {
  closedFolder,
  countStreams,
  isRunning,
  query,
  serverPids,
  start,
} from './fixtures/workbench.ts';
import { runningServices } from './index.ts';

const ownDatabase = { databaseUrl: 'postgres://given.invalid/talentflow' };
const ownNats = { natsUrl: 'nats://given.invalid' };

function withWrongPassword(url) {
  return Object.assign(new URL(url), { password: 'wrong' }).href;
}

test('both services run inside a closed folder, on loopback, behind passwords', async () => {
  const parent = closedFolder();
  const folder = join(parent, 'data');
  mkdirSync(folder, { mode: 0o755 });

  const { databaseUrl, natsUrl } = await start(folder);

  const [facts] = await query(
    databaseUrl,
    `SELECT current_database() AS name, lower('ÄЖ') AS lowered,
       current_setting('listen_addresses') AS address`,
  );
  expect(facts).toEqual({ name: 'talentflow', lowered: 'äж', address: '127.0.0.1' });
  await query(databaseUrl, 'CREATE EXTENSION pg_trgm');
  expect(await query(databaseUrl, `SELECT 'Жуков' % 'жукова' AS alike`)).toEqual([{ alike: true }]);
  expect(await countStreams(natsUrl)).toBe(0);

  await expect(query(withWrongPassword(databaseUrl), 'SELECT')).rejects.toThrow(/password/);
  await expect(countStreams(withWrongPassword(natsUrl))).rejects.toThrow(/Authorization/);
  expect([parent, folder].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700]);
  expect(existsSync(join(folder, 'postgres/PG_VERSION'))).toBe(true);

  await expect(query(databaseUrl, `SELECT 'Ada Example'::int`)).rejects.toThrow(/Ada Example/);
  expect(readFileSync(join(folder, 'logs/postgres.log'), 'utf8')).not.toContain('Ada Example');
});

test('stopping leaves nothing running, and the data opens again without its password', async () => {
  const folder = closedFolder();
  const { stop, ...urls } = await start(folder);
  await query(urls.databaseUrl, 'CREATE TABLE kept AS SELECT 1 AS one');
  expect(runningServices(folder)).toEqual(urls);

  await stop();
  expect(serverPids(folder).filter(isRunning)).toEqual([]);
  expect(runningServices(folder)).toBeNull();

  rmSync(join(folder, 'secrets'), { recursive: true });
  const again = await start(folder);
  expect(await query(again.databaseUrl, 'TABLE kept')).toEqual([{ one: 1 }]);
});

test('a folder in use is refused in one line, and its services carry on', async () => {
  const folder = closedFolder();
  const { natsUrl } = await start(folder, ownDatabase);

  const refusal = await start(folder).catch((error) => error);

  expect(refusal).toBeInstanceOf(SetupError);
  expect(refusal.message).toMatch(/^TalentFlow is already running on .*TALENTFLOW_DATA.*$/);
  expect(await countStreams(natsUrl)).toBe(0);
  expect(runningServices(folder)).toEqual({ ...ownDatabase, natsUrl });
});

test('a service whose URL is given is not started', async () => {
  const folder = closedFolder();

  expect(await start(folder, { ...ownDatabase, ...ownNats })).toMatchObject(ownNats);
  expect(existsSync(join(folder, 'nats'))).toBe(false);

  expect(await start(folder, ownDatabase)).toMatchObject(ownDatabase);
  expect(existsSync(join(folder, 'postgres'))).toBe(false);
});

test('a folder that users share is refused, not closed', async () => {
  const folder = closedFolder();
  chmodSync(folder, 0o1777);

  await expect(start(folder)).rejects.toThrow(/Set TALENTFLOW_DATA to a folder of your own/);
  expect(statSync(folder).mode & 0o7777).toBe(0o1777);
});

test('when PostgreSQL cannot start, its reason is given and NATS is stopped', async () => {
  const folder = closedFolder();
  await (await start(folder)).stop();
  rmSync(join(folder, 'postgres/pg_wal'), { recursive: true });

  await expect(start(folder)).rejects.toThrow(/^postgres did not start \(.*pg_wal.*\.log\.$/);
  expect(serverPids(folder).filter(isRunning)).toEqual([]);
});
