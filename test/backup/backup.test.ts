import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startServices } from '../../dist/server/infra/services/index.js';
import { startBucket } from '../../subgraphs/kit/files/fixtures/bucket.ts';
import { liveFullLife, MARKERS } from '../erasure/fixtures/full-life.ts';
import { holding, placesOf } from '../erasure/fixtures/places.ts';
import { sentences } from '../kit/audit.ts';
import { connect, signIn, tokenOf } from '../kit/client.ts';
import { loneCandidate } from '../kit/duplicates.ts';
import { erase, placeHold } from '../kit/erasure.ts';
import { apply, resolveIntake, uploadCv, uploadFile } from '../kit/intake.ts';
import { openJob } from '../kit/jobs.ts';
import { queueMessage, readMessage, settled, tomorrow } from '../kit/messages.ts';
import { runSql, startServer } from '../kit/server.ts';
import { createToken } from '../kit/tokens.ts';
import { createEndpoint, deliveriesTo } from '../kit/webhooks.ts';
import { eventually, ownWorkspace } from '../kit/workspace.ts';
import { altered, aStoredFile, ledgerWith, rewrite } from './fixtures/damage.ts';
import {
  checksumsOf,
  hostedDatabase,
  newFolder,
  sha256,
  storedFiles,
  talentflow,
} from './fixtures/operator.ts';
import { connectTo, readGrants, readTables, watchBackup } from './fixtures/tables.ts';

const LONG = 400_000;
const ARRIVAL = /quorvath/i;
const backup = join(newFolder(), 'monday');
const stops = [];

let workspace, life, hold, arrival, message, endpoint, token, atBackup, ledger;

beforeAll(async () => {
  workspace = await ownWorkspace();
  stops.push(() => workspace.stop());
  const { admin, environment, dataFolder } = workspace;
  ledger = join(dataFolder, 'erasures.jsonl');

  life = await liveFullLife(workspace);
  hold = await placeHold(admin, life.candidate);
  arrival = await uploadCv(admin, {
    cv: { name: 'Omar Quorvath', email: 'quorvath@example.test' },
  });
  token = await createToken(admin);
  endpoint = await createEndpoint(admin, { eventTypes: ['application.created'], isPaused: true });
  const { application } = await apply(admin, await openJob(admin, await workspace.department()));
  message = await queueMessage(admin, application, { sendAt: tomorrow() });
  await eventually(async () => (await deliveriesTo(admin, endpoint)).length > 0);

  let isWriting = true;
  async function keepWriting() {
    while (isWriting) await loneCandidate(admin);
  }
  const writing = keepWriting();
  const head = () => readFileSync(join(dataFolder, 'audit/latest.json'), 'utf8');

  atBackup = await watchBackup(
    workspace,
    () => talentflow(environment, 'backup', backup),
    async () => {
      const before = head();
      await uploadFile(admin);
      await eventually(() => head() !== before);
    },
  ).finally(() => (isWriting = false));
  await writing;
}, LONG);

afterAll(async () => {
  for (const stop of stops.toReversed()) await stop();
});

test('a backup is closed to other users', () => {
  expect(atBackup).toMatchObject({ code: 0, output: expect.stringContaining('Backed up to') });

  const paths = ['.', ...readdirSync(backup, { recursive: true })];
  expect(paths.filter((path) => statSync(join(backup, path)).mode & 0o077)).toEqual([]);
});

test(
  'a backup taken during writes restores every table and file, and an intact audit log',
  async () => {
    const environment = { TALENTFLOW_DATA: newFolder() };
    const dataFolder = join(environment.TALENTFLOW_DATA, 'workspace');
    expect(await talentflow(environment, 'restore', backup, '--ledger', ledger)).toMatchObject({
      code: 0,
      output: expect.stringContaining('Erasures made again: 0.'),
    });

    const { databaseUrl, stop } = await startServices(dataFolder);
    stops.push(stop);
    const client = await connectTo(databaseUrl);
    const tables = await readTables(client).finally(() => client.end());

    // These also record the restore itself.
    for (const name of ['audit_event', 'audit_detail', 'audit_unsealed', 'webhook_attempt']) {
      const earlier = new Set(atBackup.tables[`compliance.${name}`]);
      tables[`compliance.${name}`] = tables[`compliance.${name}`].filter((line) =>
        earlier.has(line),
      );
    }
    expect(Object.values(tables).filter((rows) => rows.length > 0).length).toBeGreaterThan(80);
    expect(tables).toEqual(atBackup.tables);
    expect(await readGrants((text) => runSql(databaseUrl, text))).toEqual(
      await readGrants(workspace.sql),
    );

    const files = checksumsOf(tables['platform.file'].map((line) => JSON.parse(line)));
    expect(storedFiles(dataFolder)).toEqual(files);
    expect(await talentflow(environment, 'audit', 'verify')).toMatchObject({
      code: 0,
      output: expect.stringMatching(/^Intact\./),
    });

    // The built-in PostgreSQL is backed up both while it runs and when it is stopped.
    expect(await talentflow(environment, 'restore', backup, '--no-ledger')).toMatchObject({
      code: 1,
      output: expect.stringContaining('TalentFlow is running on'),
    });
    for (const prepare of [async () => {}, stop]) {
      await prepare();
      const folder = newFolder();
      expect(await talentflow(environment, 'backup', folder)).toMatchObject({ code: 0 });
      expect(storedFiles(folder)).toEqual(files);
    }
  },
  LONG,
);

test.each([
  [
    'a damaged dump',
    /damaged: database.dump does not match/,
    () => [altered(backup, 'database.dump', (file) => appendFileSync(file, 'x'))],
  ],
  [
    'a missing file',
    /damaged: files\/\S+ is missing/,
    () => [altered(backup, aStoredFile(backup), rmSync)],
  ],
  [
    'a shortened list',
    /damaged: SHA256SUMS does not match/,
    () => [altered(backup, 'SHA256SUMS', rewrite(/.*\n/, ''))],
  ],
  [
    'an unfinished backup',
    /not a finished backup/,
    () => [altered(backup, 'manifest.json', rmSync)],
  ],
  [
    'a newer schema',
    /newer or different/,
    () => [altered(backup, 'manifest.json', rewrite(/"checksum": "/, '$&0'))],
  ],
  [
    'a newer format',
    /newer or different/,
    () => [altered(backup, 'manifest.json', rewrite('"format": 1', '"format": 2'))],
  ],
  ['no word of a ledger', /Name the newest erasure ledger/, () => [backup, []]],
  [
    'another workspace’s ledger',
    /not the erasure ledger/,
    () => [backup, ['--ledger', ledgerWith('{"workspace":"x"}\n')]],
  ],
  [
    'a damaged ledger',
    /damaged at line 2/,
    () => [backup, ['--ledger', ledgerWith(`${readFileSync(ledger)}{"era`)]],
  ],
  [
    'another secret',
    /TALENTFLOW_SECRET is not/,
    () => [backup, undefined, { TALENTFLOW_SECRET: 'x'.repeat(32) }],
  ],
  [
    'a database that holds tables',
    /database \w+ is not empty/,
    () => [backup, undefined, { DATABASE_URL: workspace.databaseUrl }],
  ],
  [
    'a folder that is not empty',
    /workspace is not empty/,
    () => [backup, undefined, { TALENTFLOW_DATA: workspace.environment.TALENTFLOW_DATA }],
  ],
])('a restore refuses %s, and writes nothing', async (_, refusal, arrange) => {
  const [folder, options = ['--ledger', ledger], settings] = arrange();
  const target = newFolder();

  const result = await talentflow(
    { TALENTFLOW_DATA: target, ...settings },
    'restore',
    folder,
    ...options,
  );
  expect(result).toEqual({ code: 1, output: expect.stringMatching(refusal) });
  expect(readdirSync(target)).toEqual([]);
});

test(
  'restoring an older backup erases again whoever was erased since, and nothing stale goes out',
  async () => {
    const { admin } = workspace;
    await admin.mutate('legalHoldRelease', { legalHoldId: hold.id, reason: 'Settled' });
    await erase(admin, life.candidate);
    await erase(admin, (await resolveIntake(admin, arrival)).candidate);
    await erase(admin, await loneCandidate(admin));
    await workspace.stop();

    const anyMarker = new RegExp(`${MARKERS.source}|${ARRIVAL.source}`, 'i');
    for (const marker of [MARKERS, ARRIVAL])
      expect(atBackup.tables['talent.intake'].join()).toMatch(marker);
    expect(readFileSync(ledger, 'utf8')).not.toMatch(anyMarker);

    const bucket = await startBucket();
    stops.push(bucket.stop);
    const environment = {
      TALENTFLOW_DATA: newFolder(),
      TALENTFLOW_ERASURE_LEDGER: ledger,
      DATABASE_URL: await hostedDatabase(),
      NATS_URL: workspace.environment.NATS_URL,
      TALENTFLOW_S3_URL: bucket.settings.url,
      TALENTFLOW_S3_REGION: bucket.settings.region,
      TALENTFLOW_S3_ACCESS_KEY_ID: bucket.settings.accessKeyId,
      TALENTFLOW_S3_SECRET_ACCESS_KEY: bucket.settings.secretAccessKey,
    };
    expect(await talentflow(environment, 'restore', backup)).toMatchObject({
      code: 0,
      output: expect.stringContaining('Erasures made again: 2.'),
    });

    const sql = (text) => runSql(environment.DATABASE_URL, text);
    const dataFolder = join(environment.TALENTFLOW_DATA, 'workspace');
    const places = await placesOf({ sql, dataFolder, log: () => '' });
    expect(holding({ ...places, bucket: [...bucket.objects.values()].join() }, anyMarker)).toEqual(
      [],
    );
    expect(await readGrants(sql)).toEqual(await readGrants(workspace.sql));

    const files = checksumsOf(await sql('select id, sha256 from platform.file'));
    expect([...bucket.objects.values()].map(sha256).toSorted()).toEqual(
      Object.values(files).toSorted(),
    );

    const server = await startServer({ env: environment });
    stops.push(() => server.stop());
    const oldBrowser = connect(server.url, Object.fromEntries(admin.cookies));
    expect((await oldBrowser.request('/queries/any')).status).toBe(401);
    const bearer = { headers: { authorization: `Bearer ${token.secret}` } };
    expect((await connect(server.url).request('/queries/any', bearer)).status).toBe(401);

    const link = await talentflow(server.environment, 'link', admin.email);
    const again = await signIn(server.url, '/auth/link', { token: tokenOf(link.output.trim()) });
    await settled(again, message);
    expect(await readMessage(again, message)).toMatchObject({ status: 'FAILED' });
    expect(await deliveriesTo(again, endpoint)).toMatchObject([{ status: 'FAILED' }]);
    expect((await sentences(again, { candidateId: life.candidate.id })).join()).toContain(
      'again, after a restore',
    );
    expect(await talentflow(environment, 'audit', 'verify')).toMatchObject({ code: 0 });

    const fromBucket = newFolder();
    expect(await talentflow(environment, 'backup', fromBucket)).toMatchObject({ code: 0 });
    expect(storedFiles(fromBucket)).toEqual(files);

    const elsewhere = { ...environment, TALENTFLOW_DATA: newFolder(), DATABASE_URL: '' };
    expect((await talentflow(elsewhere, 'restore', backup)).output).toContain('a new prefix');
  },
  LONG,
);
