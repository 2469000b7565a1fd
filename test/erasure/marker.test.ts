import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { connect } from 'nats';
import { auditVerify, sentences } from '../kit/audit.ts';
import { erase, packageOf } from '../kit/erasure.ts';
import { eventually, ownWorkspace } from '../kit/workspace.ts';
import { personal } from './fixtures/declared.ts';
import { liveFullLife, MARKERS } from './fixtures/full-life.ts';
import { holding, placesOf } from './fixtures/places.ts';

let workspace, officer, nats, candidate, bystander;
const onTheBus = [];

beforeAll(async () => {
  workspace = await ownWorkspace();
  officer = await workspace.person('compliance');

  // All that a stream could keep passes here first.
  const { host, username, password } = new URL(workspace.environment.NATS_URL);
  nats = await connect({ servers: host, user: username, pass: password });
  nats.subscribe('>', {
    callback: (_, message) => onTheBus.push(`${message.subject} ${message.string()}`),
  });

  ({ candidate, bystander } = await liveFullLife(workspace));
  await eventually(async () => {
    const busy = await workspace.sql(`
      select from platform.async_job where status in ('QUEUED', 'RUNNING') and run_at < now()`);
    return busy.length === 0;
  });
}, 300_000);

afterAll(async () => {
  await nats?.close();
  await workspace.stop();
});

test('the subject-access package holds their data and files, and its download is audited', async () => {
  const { url } = await officer.mutate(
    'subjectAccessPackageDownload',
    await packageOf(officer, candidate),
    'url',
  );
  const files = unzipSync(new Uint8Array(await (await officer.request(url)).arrayBuffer()));
  const data = JSON.parse(strFromU8(files['data.json']));

  expect(data['E-mail addresses'].map(({ address }) => address).toSorted()).toEqual([
    'elizabeth@zyxquill.test',
    'liz.zyxquill@example.test',
  ]);
  for (const title of [
    'Notes',
    'Messages',
    'Submitted feedback',
    'Assessments and their answers',
    'Results of assessments',
    'Texts and fields read from CVs',
  ]) {
    expect(JSON.stringify(data[title])).toMatch(MARKERS);
  }
  expect(strFromU8(files['data.html'])).toContain('<dd dir="auto">liz.zyxquill@example.test</dd>');
  expect(data.Scores.length).toBeGreaterThan(0);
  expect(data.Files.map(({ path }) => strFromU8(files[path]))).toContain('About Zyxquill');
  expect(JSON.stringify(data)).not.toContain(bystander.displayName);

  expect(await sentences(officer, { candidateId: candidate.id })).toContainEqual(
    expect.stringContaining(`downloaded all that is held about ${candidate.referenceCode}`),
  );
});

test('after an erasure no marker is left anywhere, and the audit chain still verifies', async () => {
  const before = holding(await placesOf(workspace), MARKERS);
  const planted = [
    'files',
    'outbox',
    'compliance.audit_detail',
    'talent.merge_operation',
    'talent.candidate_search',
    'talent.import_unmatched_cvs',
    'hiring.scorecard_revision',
  ];
  expect(planted.filter((place) => !before.includes(place))).toEqual([]);

  const receipt = await erase(officer, candidate);

  expect(onTheBus.length).toBeGreaterThan(50);
  expect(holding({ ...(await placesOf(workspace)), nats: onTheBus.join('\n') }, MARKERS)).toEqual(
    [],
  );
  expect(await auditVerify(workspace.environment)).toMatchObject({ code: 0 });

  // The story above must keep up with the tables, or this test would prove less and less.
  const reported = receipt.map(({ title }) => title);
  const unvisited = personal.filter(({ title }) => title && !reported.includes(title));
  expect(unvisited.map(({ title }) => title)).toEqual(['Delivery reports', 'Trial scores']);

  // A letter or a package is compressed, so no search would find a word in one.
  const files = await workspace.sql('select filename from platform.file');
  expect(files).toEqual([{ filename: 'cv.txt' }]);

  const kept = await workspace.admin.query(
    'query ($id: ID!) { candidate(id: $id) { displayName emails { id } documents { id } } }',
    { id: bystander.id },
  );
  expect(kept).toMatchObject({ displayName: bystander.displayName, emails: [{}], documents: [{}] });
}, 120_000);
