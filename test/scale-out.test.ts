import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { SUBGRAPH_NAMES } from '../subgraphs/kit/runtime/subgraph-names.ts';
import { oneApplication } from './kit/applications.ts';
import { jobEnd } from './kit/async-jobs.ts';
import { openPage } from './kit/browser.ts';
import { connect } from './kit/client.ts';
import { cvText, uploadFile } from './kit/intake.ts';
import { TWO_OF_EACH } from './kit/split.ts';
import { eventually, ownWorkspace } from './kit/workspace.ts';

const CORE = SUBGRAPH_NAMES.filter((name) => name !== 'intelligence').join();
let workspace, desk, door, otherDoor;

async function kill(name) {
  workspace.part(name).child.kill('SIGKILL');
  await workspace.part(name).exited;
}

async function recruiterAt(gateway) {
  const url = `http://127.0.0.1:${workspace.part(gateway).port}`;
  const client = connect(url, Object.fromEntries(desk.recruiter.cookies));
  await client.fetchCsrfToken();
  return client;
}

beforeAll(async () => {
  const parts = {
    ...TWO_OF_EACH,
    server: [CORE, '--no-workers'],
    otherServer: [CORE, '--no-workers'],
    scoring: ['intelligence', '--no-workers'],
  };
  workspace = await ownWorkspace({ split: true, parts });
  desk = await oneApplication(workspace);
  [door, otherDoor] = [await recruiterAt('gateway'), await recruiterAt('otherGateway')];
}, 300_000);
afterAll(() => workspace.stop('SIGKILL'));

async function sendCv() {
  const input = { uploadIds: [await uploadFile(door, cvText())], jobId: desk.job.id };
  return (await door.mutate('intakeUpload', input, 'items { asyncJob { id } }')).items[0].asyncJob;
}

test('work sent through one gateway is done by a worker, and followed through the other', async () => {
  expect(await jobEnd(otherDoor, await sendCv())).toEqual({ status: 'SUCCEEDED', error: null });
});

test('with one of two servers and one of two workers gone, everything still works', async () => {
  await Promise.all([kill('server'), kill('worker')]);

  for (let turn = 0; turn < 2; turn++) {
    expect((await jobEnd(otherDoor, await sendCv())).status).toBe('SUCCEEDED');
  }
});

test('a subgraph that is down takes out only its own fields, in the API and in the app', async () => {
  const query = `{ application(id: "${desk.application.id}") {
    candidate { id } currentScore { band } aiDraftKinds } }`;
  await eventually(async () => (await door.query(query)).currentScore);
  await kill('scoring');

  const { data, errors } = await door.send(query);
  expect(data.application).toEqual({
    candidate: { id: desk.candidate.id },
    currentScore: null,
    aiDraftKinds: null,
  });
  expect(errors.map(({ extensions }) => extensions.type)).toEqual(['dependency_unavailable']);

  const page = await openPage(desk.recruiter, `/jobs/${desk.job.id}`);
  await page.getByText('Some details are missing here').waitFor();
  await page.getByRole('table', { name: 'Applicants' }).getByRole('link').first().waitFor();
});
