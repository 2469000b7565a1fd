import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from './kit/applications.ts';
import { jobEnd } from './kit/async-jobs.ts';
import { connect } from './kit/client.ts';
import { cvText, uploadFile } from './kit/intake.ts';
import { freePort, launch, SUBGRAPHS } from './kit/server.ts';
import { eventually, ownWorkspace } from './kit/workspace.ts';

const CORE = SUBGRAPHS.filter((name) => name !== 'intelligence');
const at = (port) => `http://127.0.0.1:${port}`;
const running = {};
let workspace, desk, otherDoor;

async function stop(name) {
  running[name].child.kill('SIGKILL');
  await running[name].exited;
}

// Two gateways, two servers of the subgraphs with scoring apart from them, and two workers.
beforeAll(async () => {
  workspace = await ownWorkspace({ split: false });
  await workspace.stop();

  const [one, two, scoring, door] = [
    await freePort(),
    await freePort(),
    await freePort(),
    await freePort(),
  ];
  const TALENTFLOW_SERVICES = [
    ...CORE.flatMap((name) => [`${name}=${at(one)}`, `${name}=${at(two)}`]),
    `intelligence=${at(scoring)}`,
  ].join();

  const parts = {
    one: [one, CORE.join(), '--no-workers'],
    two: [two, CORE.join(), '--no-workers'],
    scoring: [scoring, 'intelligence', '--no-workers'],
    door: [workspace.environment.PORT, 'gateway'],
    otherDoor: [door, 'gateway'],
    worker: [await freePort(), SUBGRAPHS.join()],
    otherWorker: [await freePort(), SUBGRAPHS.join()],
  };
  for (const [name, [PORT, ...options]] of Object.entries(parts)) {
    const env = { ...workspace.environment, TALENTFLOW_SERVICES, PORT };
    running[name] = await launch(['serve', '--only', ...options], env, workspace.logFile);
  }

  desk = await oneApplication(workspace);
  otherDoor = connect(at(door), Object.fromEntries(desk.recruiter.cookies));
  await otherDoor.fetchCsrfToken();
}, 300_000);
afterAll(() => Promise.all(Object.keys(running).map(stop)));

async function sendCv() {
  const uploadIds = [await uploadFile(desk.recruiter, cvText())];
  const input = { uploadIds, jobId: desk.job.id };
  return (await desk.recruiter.mutate('intakeUpload', input, 'items { asyncJob { id } }')).items[0]
    .asyncJob;
}

test('work sent through one gateway is done by a worker, and followed through the other', async () => {
  expect(await jobEnd(otherDoor, await sendCv())).toEqual({ status: 'SUCCEEDED', error: null });
});

test('with one of two servers and one of two workers gone, everything still works', async () => {
  await Promise.all([stop('one'), stop('worker')]);

  for (let turn = 0; turn < 2; turn++) {
    expect((await jobEnd(otherDoor, await sendCv())).status).toBe('SUCCEEDED');
  }
});

test('a subgraph that is down takes out only its own fields', async () => {
  const query = `{ application(id: "${desk.application.id}") { candidate { id } currentScore { band } } }`;
  await eventually(async () => (await otherDoor.query(query)).currentScore);
  await stop('scoring');

  const { data, errors } = await otherDoor.send(query);

  expect(data.application).toEqual({ candidate: { id: desk.candidate.id }, currentScore: null });
  expect(errors.map(({ extensions }) => extensions.type)).toEqual(['dependency_unavailable']);
});
