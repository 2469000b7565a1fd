import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { plantJob } from '../../../test/kit/async-jobs.ts';
import { sentences } from '../../../test/kit/audit.ts';
import { startMailServer } from '../../../test/kit/mail.ts';
import { startRelay } from '../../../test/kit/relay.ts';
import { MONITORING_TOKEN } from '../../../test/kit/server.ts';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';

let workspace, nats;

beforeAll(async () => {
  nats = await startRelay(JSON.parse(process.env.TEST_SERVICES).natsUrl);
  workspace = await ownWorkspace({ env: { NATS_URL: nats.url } });
});
afterAll(async () => {
  await workspace.stop();
  nats.cut();
});

const asMonitor = { headers: { authorization: `Bearer ${MONITORING_TOKEN}` } };

async function statuses(person = workspace.admin) {
  const checks = await person.query('{ systemHealth { key status } }');
  return Object.fromEntries(checks.map(({ key, status }) => [key, status]));
}

async function metric(name) {
  const text = await (await workspace.stranger().request('/metrics', asMonitor)).text();
  return Number(text.match(new RegExp(`^talentflow_${name} (.*)$`, 'm'))[1]);
}

test('a new workspace is well, but says that mail is not set up', async () => {
  expect(await statuses()).toMatchObject({
    mail: 'WARNING',
    queue: 'OK',
    dead_letters: 'OK',
    audit_chain: 'OK',
    attribution: 'OK',
  });
});

test('health is for worker.manage, and metrics for the token and never a session', async () => {
  await expect(statuses(await workspace.person('hr_admin'))).rejects.toMatchObject({
    code: 'permission_denied',
  });
  expect((await workspace.admin.request('/metrics')).status).toBe(401);
  expect(await (await workspace.admin.request('/readyz')).json()).toEqual({ status: 'ok' });
  expect(await (await workspace.stranger().request('/readyz', asMonitor)).json()).toMatchObject({
    checks: { database: true, queue: true, storage: true, modelProviders: true },
  });
});

test('a change made past the product raises the alarm, and can be found', async () => {
  await workspace.sql(`update identity.location set label = 'Anywhere' where key = 'remote'`);

  expect((await statuses()).attribution).toBe('WARNING');
  expect([await metric('unknown_actor_events'), await metric('unknown_source_events')]).toEqual([
    1, 1,
  ]);
  expect(await sentences(workspace.admin, { isUnattributed: true })).toEqual([
    'Someone unknown changed the label of the location Anywhere',
  ]);
});

test('old queued work and dead letters show', async () => {
  const waiting = await plantJob(workspace);
  await workspace.sql(
    `update platform.async_job set run_at = now() - interval '1 hour' where id = $1`,
    [waiting],
  );
  await plantJob(workspace, { status: 'DEAD_LETTER' });

  expect(await statuses()).toMatchObject({ queue: 'WARNING', dead_letters: 'WARNING' });
  expect(await metric('queue_age_seconds')).toBeGreaterThanOrEqual(3600);
  expect(await metric('dead_letters')).toBe(1);
});

test('a model provider that is paused shows, and the workspace stays ready', async () => {
  await workspace.sql(`
    insert into intelligence.ai_provider (name, kind, base_url, models, timeout_seconds, paused_until)
    values ('Paused', 'ANTHROPIC', '${workspace.url}', '[]', 1, now() + interval '1 hour')`);

  expect(await (await workspace.stranger().request('/readyz', asMonitor)).json()).toMatchObject({
    status: 'ok',
    checks: { modelProviders: false },
  });
  expect(await metric('paused_model_providers')).toBe(1);
});

test('a data folder that cannot be written to fails the storage check', async () => {
  // Permissions would not stop root, but a folder in the file's place stops anyone.
  const file = join(workspace.dataFolder, 'write-check');
  rmSync(file, { force: true });
  mkdirSync(file);
  expect((await statuses()).storage).toBe('FAILING');

  rmSync(file, { recursive: true });
  expect((await statuses()).storage).not.toBe('FAILING');
});

test('mail that is held up fails the mail check, until it has gone', async () => {
  const smtp = await startMailServer();
  await smtp.serve(workspace);
  smtp.isBusy = true;
  await workspace.admin.mutate('userInvite', { email: 'held@example.test', displayName: 'Pat' });
  await eventually(async () => (await statuses()).mail === 'FAILING');

  smtp.isBusy = false;
  await eventually(async () => (await statuses()).mail === 'OK');
  expect((await smtp.mailTo('held@example.test')).subject).toMatch(/^Join/);
  await smtp.stop();
});

test('without NATS the queue check and readiness fail, and both recover with it', async () => {
  const readiness = async () => (await workspace.stranger().request('/readyz')).status;

  nats.cut();
  expect([(await statuses()).queue, await readiness()]).toEqual(['FAILING', 503]);

  await nats.restore();
  await eventually(async () => (await readiness()) === 200);
  // As separate services, each process reconnects in its own time.
  await eventually(async () => (await statuses()).queue !== 'FAILING');
});
