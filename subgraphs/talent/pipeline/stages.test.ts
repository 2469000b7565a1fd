import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, oneApplication, savePipeline } from '../../../test/kit/applications.ts';
import { saveTemplate } from '../../../test/kit/assessments.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
});

const newStage = async (key = unique('stage')) =>
  (await admin.mutate('stageCreate', { key, label: key }, 'stage { id key }')).stage;

const catalogue = () => admin.query('{ stages { id version orderIndex } }');

async function changeOf({ id }) {
  const { version } = (await catalogue()).find((stage) => stage.id === id);
  return { stageId: id, expectedVersion: version };
}

const deleting = async (stage, person = admin) =>
  person.refusal('stageDelete', await changeOf(stage));

test('a stage that was never used is deleted, and leaves neither a gap nor a taken name', async () => {
  const [mistake, next] = [await newStage(), await newStage()];
  expect(await deleting(mistake, await workspace.person('recruiter'))).toEqual([
    'permission_denied',
  ]);
  expect(await deleting(mistake)).toEqual([]);

  const left = await catalogue();
  expect(left.filter(({ id }) => [mistake.id, next.id].includes(id))).toMatchObject([
    { id: next.id },
  ]);
  expect(left.map(({ orderIndex }) => orderIndex)).toEqual(left.map((_, index) => index + 1));
  expect((await newStage(mistake.key)).key).toBe(mistake.key);
});

test('a stage is in use while a pipeline has it, and for good once an application was in it', async () => {
  const { job, application } = await oneApplication(workspace);
  const [visited, skipped] = [await newStage(), await newStage()];
  await savePipeline(admin, job, ['applied', visited.key, skipped.key, 'hired']);
  expect(await deleting(skipped)).toEqual(['stage_in_use']);

  await moveStage(admin, application, visited.key);
  await moveStage(admin, application, 'applied');
  await savePipeline(admin, job, ['applied', 'hired']);

  expect([await deleting(visited), await deleting(skipped)]).toEqual([['stage_in_use'], []]);
});

test('a stage that an assessment names is in use', async () => {
  const stage = await newStage();
  await saveTemplate(admin, { stageKeys: [stage.key] });

  expect(await deleting(stage)).toEqual(['stage_in_use']);
});

test('an application in a retired stage stays on the board, and can move on', async () => {
  const { job, application } = await oneApplication(workspace);
  const stage = await newStage();
  await savePipeline(admin, job, ['applied', stage.key, 'offer', 'hired']);
  await moveStage(admin, application, stage.key);
  await admin.mutate('stageUpdate', { ...(await changeOf(stage)), isActive: false });

  const counts = async () =>
    (await admin.query(`{ board(jobId: "${job.id}") { columns { count } } }`)).columns.map(
      ({ count }) => count,
    );
  expect(await counts()).toEqual([0, 1, 0, 0]);

  await moveStage(admin, application, 'offer');
  expect(await counts()).toEqual([0, 0, 1, 0]);
});
