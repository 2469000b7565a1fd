import { beforeAll, expect, test } from '@jest/globals';
import {
  change,
  changeOf,
  moveStage,
  oneApplication,
  pipelineOf,
  readApplication,
  readPipeline,
  reject,
  savePipeline,
} from '../../../test/kit/applications.ts';
import { apply, finished } from '../../../test/kit/intake.ts';
import { eventually, sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

const SHORT = ['applied', 'interview', 'hired'];
let workspace;
let admin;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
});

const stageOf = async (application) => (await readApplication(admin, application)).stage.key;

test('a pipeline begins with an open stage, has one that hires, and names each once', async () => {
  const { job } = await oneApplication(workspace);
  const refusal = async (steps, input) =>
    admin.refusal('pipelineSave', await pipelineOf(admin, job, steps, input));

  expect(await refusal(['hired', 'applied'])).toEqual(['entry_stage_required']);
  expect(await refusal(['applied', 'applied', 'limbo'])).toEqual([
    'duplicate_stage',
    'unknown_reference',
    'terminal_stage_required',
  ]);
  expect(
    await refusal(SHORT, { rules: [{ toStageKey: 'offer', requiredPermission: 'magic' }] }),
  ).toEqual(['field_invalid', 'unknown_reference']);
});

test('a job’s own pipeline sets where applications enter, and its rules bind every move', async () => {
  const { recruiter, job, application } = await oneApplication(workspace);
  const rules = [
    { toStageKey: 'interview', requiresReason: true },
    { toStageKey: 'offer', requiredPermission: 'pipeline.configure' },
    { fromStageKey: 'applied', toStageKey: 'screening', isAllowed: false },
  ];
  await savePipeline(admin, job, ['screening', 'applied', 'interview', 'offer', 'hired'], {
    rules,
  });
  expect(await stageOf((await apply(recruiter, job)).application)).toBe('screening');

  const refusal = async (toStageKey) =>
    recruiter.refusal(
      'applicationMoveStage',
      await changeOf(recruiter, application, { toStageKey }),
    );
  expect(await refusal('screening')).toEqual(['stage_transition_not_allowed']);
  expect(await refusal('assessment')).toEqual(['stage_transition_not_allowed']);
  expect(await refusal('offer')).toEqual(['permission_denied']);
  expect(await refusal('interview')).toEqual(['reason_required']);

  const { allowedTransitions } = await readApplication(
    recruiter,
    application,
    'allowedTransitions { stage { key } isAllowed }',
  );
  expect(
    allowedTransitions.filter(({ isAllowed }) => isAllowed).map(({ stage }) => stage.key),
  ).toEqual(['interview', 'hired']);
  expect(
    (await moveStage(recruiter, application, 'interview', { note: 'Referred' })).stage.key,
  ).toBe('interview');
});

test('an occupied stage is removed only with a mapping, which never hires', async () => {
  const { recruiter, job, application } = await oneApplication(workspace);
  const { application: ended } = await apply(recruiter, job);
  for (const one of [application, ended]) await moveStage(recruiter, one, 'screening');
  await reject(recruiter, ended);

  const to = (toStageKey) => ({ stageMapping: [{ fromStageKey: 'screening', toStageKey }] });
  for (const mapping of [{}, to('hired'), to('offer')]) {
    expect(
      await admin.refusal('pipelineSave', await pipelineOf(admin, job, SHORT, mapping)),
    ).toEqual(['stage_mapping_required']);
  }

  const { asyncJob } = await savePipeline(admin, job, SHORT, to('interview'));
  expect(await finished(admin, asyncJob)).toBe('SUCCEEDED');
  expect([await stageOf(application), await stageOf(ended)]).toEqual(['interview', 'screening']);
  expect((await change(recruiter, ended, 'Reactivate')).stage.key).toBe('applied');
});

test('nobody is left in a stage that was removed as they entered it', async () => {
  const { recruiter, job, application } = await oneApplication(workspace);
  const move = await changeOf(recruiter, application, { toStageKey: 'screening' });
  const save = await pipelineOf(admin, job, SHORT, {
    stageMapping: [{ fromStageKey: 'screening', toStageKey: 'interview' }],
  });
  await Promise.all([
    recruiter.attempt('applicationMoveStage', move),
    admin.mutate('pipelineSave', save),
  ]);

  expect(await eventually(async () => SHORT.includes(await stageOf(application)))).toBe(true);
});

test('an edit begun on the default is stale once the job has its own pipeline', async () => {
  const { job } = await oneApplication(workspace);
  const input = await pipelineOf(admin, job, SHORT);
  const { pipeline } = await admin.mutate('pipelineSave', input, 'pipeline { version }');
  expect(await admin.refusal('pipelineSave', input)).toEqual(['stale_resource']);

  await admin.mutate('pipelineReset', { jobId: job.id, expectedVersion: pipeline.version });
  expect(await readPipeline(admin, job, 'job { id }')).toEqual({ job: null });
});

test('what all jobs share takes the permission across the workspace', async () => {
  const { department, job } = await oneApplication(workspace);
  const local = await workspace.person('hr_admin', { department });

  expect(await local.refusal('pipelineSave', await pipelineOf(local, job, SHORT))).toEqual([]);
  expect(await local.refusal('pipelineSave', await pipelineOf(local, null, SHORT))).toEqual([
    'permission_denied',
  ]);
  expect(await local.refusal('stageCreate', { key: unique('stage'), label: 'Trial day' })).toEqual([
    'permission_denied',
  ]);
});

test('a stage can be meant for a job family of the list, or for any', async () => {
  const input = { key: unique('stage'), label: unique('Pitch'), jobFamilyKey: 'sales' };
  expect(await admin.refusal('stageCreate', { ...input, jobFamilyKey: 'none' })).toEqual([
    'unknown_reference',
  ]);

  const selection = 'stage { id version jobFamily { label } }';
  const { stage } = await admin.mutate('stageCreate', input, selection);
  expect(stage.jobFamily).toEqual({ label: 'Sales' });

  const cleared = { stageId: stage.id, expectedVersion: stage.version, jobFamilyKey: null };
  expect((await admin.mutate('stageUpdate', cleared, selection)).stage.jobFamily).toBeNull();
});

test('a retired stage stays where it is, and joins no other pipeline', async () => {
  const [{ job }, { job: other }] = [
    await oneApplication(workspace),
    await oneApplication(workspace),
  ];
  const { stage } = await admin.mutate(
    'stageCreate',
    { key: unique('stage'), label: unique('Trial') },
    'stage { id key version }',
  );
  const steps = ['applied', stage.key, 'hired'];
  await savePipeline(admin, job, steps);
  await admin.mutate('stageUpdate', {
    stageId: stage.id,
    expectedVersion: stage.version,
    isActive: false,
  });

  expect(await admin.refusal('pipelineSave', await pipelineOf(admin, job, steps))).toEqual([]);
  expect(await admin.refusal('pipelineSave', await pipelineOf(admin, other, steps))).toEqual([
    'unknown_reference',
  ]);
});

test('the board counts who is still in, and small groups are hidden from those who see only figures', async () => {
  const { recruiter, job, application } = await oneApplication(workspace);
  await moveStage(recruiter, application, 'screening');
  await reject(recruiter, (await apply(recruiter, job)).application);

  const board = await recruiter.query(
    `{ job(id: "${job.id}") { pipelineSummary { count } applicationCounts { total active rejected } } }`,
  );
  expect(board.pipelineSummary.map(({ count }) => count)).toEqual([0, 1, 0, 0, 0, 0]);
  expect(board.applicationCounts).toEqual({ total: 2, active: 1, rejected: 1 });

  const metrics = async (person) =>
    (await person.query(`{ pipelineMetrics(jobId: "${job.id}") { count conversion } }`)).slice(
      0,
      2,
    );
  expect(await metrics(recruiter)).toEqual([
    { count: 0, conversion: 0.5 },
    { count: 1, conversion: 0 },
  ]);
  expect(await metrics(await workspace.person('executive'))).toEqual([
    { count: null, conversion: null },
    { count: null, conversion: null },
  ]);
});
