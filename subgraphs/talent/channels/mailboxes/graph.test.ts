import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  hostedDatabase,
  newFolder,
  talentflow,
} from '../../../../test/backup/fixtures/operator.ts';
import {
  arrivalsOf,
  checkChannel,
  createChannel,
  deadLettersOf,
} from '../../../../test/kit/channels.ts';
import { erase } from '../../../../test/kit/erasure.ts';
import { resolveIntake } from '../../../../test/kit/intake.ts';
import { runSql, startServer } from '../../../../test/kit/server.ts';
import { eventually, ownWorkspace, unique } from '../../../../test/kit/workspace.ts';
import { startGraph } from '../fixtures/graph.ts';
import { mailOf } from '../fixtures/mails.ts';

let workspace, graph, channel, env;

beforeAll(async () => {
  graph = await startGraph();
  env = { TALENTFLOW_GRAPH_URL: graph.url, TALENTFLOW_GRAPH_LOGIN_URL: graph.url };
  workspace = await ownWorkspace({ env });

  // So that each reading here is the test's own.
  await workspace.sql(`insert into platform.routine values ('poll_mailboxes', 'infinity')
                       on conflict (name) do update set due_at = excluded.due_at`);
  channel = await createChannel(workspace.admin, {
    kind: 'GRAPH',
    secret: graph.secret,
    graph: { tenantId: 'our-tenant', clientId: 'app', mailbox: 'jobs@company.test' },
  });
});

afterAll(async () => {
  await workspace.stop();
  graph.stop();
});

const deliver = async () => graph.deliver(await mailOf({ text: unique('Hello') }));
const poll = () => checkChannel(workspace.admin, channel);
const landed = async () => (await arrivalsOf(workspace, channel)).length;

function interfereOnce(pattern, interference) {
  graph.interfere = (path) => {
    if (!pattern.test(path)) return null;
    graph.interfere = () => null;
    return interference();
  };
}

test('every page is read, and a mail that is flagged or removed is not fetched again', async () => {
  const ids = [await deliver(), await deliver(), await deliver()];
  expect(await poll()).toMatchObject({
    health: 'WORKING',
    cursor: expect.stringContaining('deltatoken'),
  });

  graph.changes.push(
    { id: ids[0], isRead: true },
    { id: 'old', '@removed': { reason: 'deleted' } },
    { id: 'gone' },
  );
  ids.push(await deliver());
  await poll();

  expect(graph.downloads).toEqual(ids);
  expect(await landed()).toBe(4);
});

test.each([
  ['a token that expires', () => interfereOnce(/value$/, () => graph.tokens.clear())],
  ['brief throttling', () => interfereOnce(/value$/, () => [429, {}, { 'retry-after': '1' }])],
  ['a forgotten delta token', () => graph.epoch++],
])('%s loses and repeats nothing', async (_, upset) => {
  const before = await landed();
  await deliver();
  upset();

  expect(await poll()).toMatchObject({ health: 'WORKING' });
  expect(await landed()).toBe(before + 1);
});

test('a long Retry-After is kept to, and reading then goes on where it stopped', async () => {
  const before = await landed();
  await deliver();
  interfereOnce(/value$/, () => [429, {}, { 'retry-after': '600' }]);

  expect((await poll()).lastError).toMatch(/slow down/);
  await poll();
  expect(await landed()).toBe(before);

  await workspace.sql('update talent.intake_channel set paused_until = now()');
  await poll();
  expect(await landed()).toBe(before + 1);
});

test('after a restore, the mail that came since the backup is read again, but not an erased person’s', async () => {
  const { admin, environment, dataFolder } = workspace;
  const backup = newFolder();
  expect(await talentflow(environment, 'backup', backup)).toMatchObject({ code: 0 });

  graph.deliver(await mailOf({ from: 'Erin Gone <erin@home.test>', text: 'From Erin' }));
  graph.deliver(await mailOf({ from: 'Kai Stays <kai@home.test>', text: 'From Kai' }));
  await poll();
  const erin = (await arrivalsOf(workspace, channel)).at(-2);
  await erase(admin, (await resolveIntake(admin, erin)).candidate);

  const restored = { ...env, TALENTFLOW_DATA: newFolder(), DATABASE_URL: await hostedDatabase() };
  const ledger = join(dataFolder, 'erasures.jsonl');
  expect(await talentflow(restored, 'restore', backup, '--ledger', ledger)).toMatchObject({
    code: 0,
  });

  const sql = (text) => runSql(restored.DATABASE_URL, text);
  const names = async () =>
    (await sql('select display_name from talent.intake')).map(Object.values).join();
  await sql('delete from platform.routine');

  const server = await startServer({ env: restored });
  await eventually(async () => (await names()).includes('Kai Stays')).finally(() => server.stop());
  expect(await names()).not.toContain('Erin');
}, 180_000);

test('a mail that is too large is a dead letter with no copy', async () => {
  graph.deliver(Buffer.alloc(51 * 1024 * 1024));
  await poll();

  expect(await deadLettersOf(workspace.admin, channel)).toMatchObject([
    { code: 'too_large', canRetry: false },
  ]);
});

test('an expired secret shows on the channel and in system health', async () => {
  graph.secret = 'a newer one';
  const { lastError } = await poll();

  expect(lastError).toMatch(/secret may have expired/);
  expect(await workspace.admin.query('{ systemHealth { key status } }')).toContainEqual({
    key: 'channels',
    status: 'FAILING',
  });
});
