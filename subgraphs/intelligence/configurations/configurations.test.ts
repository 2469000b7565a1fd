import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { readApplication } from '../../../test/kit/applications.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import {
  activeVersion,
  evaluate,
  finish,
  newConfig,
  newVersion,
  readVersion,
  scored,
  settings,
  upToDate,
} from '../../../test/kit/scoring.ts';
import { ownWorkspace } from '../../../test/kit/workspace.ts';

const TITLE_ALONE = { criteria: [{ key: 'title', weight: 1 }] };
const BLOCKED = ['activation_blocked_pending_fairness_evaluation'];

let workspace, admin, department;

beforeAll(async () => {
  workspace = await ownWorkspace();
  ({ admin } = workspace);
  department = await workspace.department();
});
afterAll(() => workspace.stop());

const about = (version) => ({ scoringConfigVersionId: version.id });

test('the default configuration is active because it was evaluated', async () => {
  const { nodes } = await admin.query(`{ scoringConfigs { nodes { activeVersion { activations {
    evaluation { verdict report { counterfactuals { comparisonCount } } } } } } } }`);
  const [{ evaluation }] = nodes[0].activeVersion.activations;

  expect(evaluation.verdict).toBe('PASSED');
  expect(evaluation.report.counterfactuals.filter((it) => it.comparisonCount > 0)).toHaveLength(5);
});

test('a version with weights that do not add up, or bands out of order, is refused', async () => {
  const input = settings(await newConfig(admin), {
    criteria: [{ key: 'title', weight: 0.9 }],
    bandThresholds: { strong: 10, good: 50, partial: 30 },
  });
  const { userErrors } = await admin.attempt('scoringConfigVersionCreate', input);

  expect(userErrors.map(({ path }) => path)).toEqual(['criteria', 'bandThresholds']);
});

test('only that very version’s evaluation opens the gate, and only to a fresh sign-in', async () => {
  const first = await activeVersion(admin);
  const second = await newVersion(admin, {}, first.config);
  const job = await openJob(admin, department);

  expect(await admin.refusal('scoringConfigVersionActivate', about(second))).toEqual(BLOCKED);
  expect(await admin.refusal('jobAssignScoring', { ...about(second), jobId: job.id })).toEqual([
    'version_not_active',
  ]);

  await evaluate(admin, second);
  const [recruiter, stale] = [
    await workspace.person('recruiter'),
    await workspace.person('hr_admin'),
  ];
  await workspace.sql(
    `update identity.session set authenticated_at = now() - interval '1 hour' where user_id = $1`,
    [stale.id],
  );

  expect(await recruiter.refusal('scoringConfigVersionActivate', about(second))).toEqual([
    'permission_denied',
  ]);
  expect(await stale.refusal('scoringConfigVersionActivate', about(second))).toEqual([
    'step_up_required',
  ]);
  expect(await admin.refusal('scoringConfigVersionActivate', about(second))).toEqual([]);
  expect(await readVersion(admin, first, 'state')).toEqual({ state: 'SUPERSEDED' });
});

test('a bound job follows its configuration’s activations, and other jobs do not', async () => {
  const [bound, other] = [await openJob(admin, department), await openJob(admin, department)];
  const [moving, staying] = [await scored(admin, bound), await scored(admin, other)];

  const first = await activeVersion(admin);
  expect(await finish(admin, 'jobAssignScoring', { ...about(first), jobId: bound.id })).toEqual({
    status: 'SUCCEEDED',
    progress: { done: 1, total: 1 },
  });
  const second = await activeVersion(admin, TITLE_ALONE, first.config);

  expect((await upToDate(admin, moving, 'scoringConfigVersionId')).currentScore).toEqual(
    about(second),
  );
  expect((await upToDate(admin, staying)).currentScore).toEqual(staying.currentScore);
  expect(
    await admin.mutate('scoreVerify', { scoreId: moving.currentScore.id }, 'isReproduced'),
  ).toEqual({ isReproduced: true });
});

test('a dry run shows who would move, and changes no score', async () => {
  const job = await openJob(admin, department);
  await scored(admin, job);
  const weaker = await scored(admin, job, { did: 'Kept the office plants alive' });
  const version = await newVersion(admin, TITLE_ALONE);

  await finish(admin, 'scoringConfigVersionDryRun', { ...about(version), jobId: job.id });
  const { dryRun } = await readVersion(
    admin,
    version,
    'dryRun { summary { sampleCount bandUpCount } moves { application { id } rankBefore rankAfter bandAfter } }',
  );

  expect(dryRun.summary).toEqual({ sampleCount: 2, bandUpCount: 1 });
  expect(dryRun.moves[0]).toEqual({
    application: { id: weaker.id },
    rankBefore: 2,
    rankAfter: 1,
    bandAfter: 'STRONG',
  });
  expect(await readApplication(admin, weaker, 'scores { id overall }')).toEqual({
    scores: [weaker.currentScore],
  });
  expect(await readVersion(await workspace.person('compliance'), version, 'dryRun { id }')).toEqual(
    {},
  );
});

test('adverse impact blocks activation, and only aggregates of the labels are kept', async () => {
  const job = await openJob(admin, department);
  const rows = [];
  for (let index = 0; index < 11; index++) {
    const { referenceCode } = await scored(
      admin,
      job,
      index < 5 ? {} : { did: 'Kept plants alive' },
    );
    rows.push(`${referenceCode};${index < 5 ? 'North' : index < 10 ? 'South' : 'Lonelyisle'}`);
  }
  const version = await newVersion(admin);
  const officer = await workspace.person('compliance');

  const unknown = { ...about(version), groupLabels: 'Ref;Region\nAPP-1;North' };
  expect(await officer.refusal('scoringConfigVersionEvaluate', unknown)).toEqual(['not_found']);

  await evaluate(officer, version, ['Application;Region', ...rows].join('\n'));
  const { evaluations } = await readVersion(
    officer,
    version,
    'evaluations { verdict report { impacts { omittedGroupCount groups { name ratio finding } } } }',
  );

  expect(evaluations[0].verdict).toBe('FAILED');
  expect(evaluations[0].report.impacts[0]).toEqual({
    omittedGroupCount: 1,
    groups: [
      { name: 'North', ratio: 1, finding: 'NO_ADVERSE_IMPACT' },
      { name: 'South', ratio: 0, finding: 'ADVERSE_IMPACT' },
    ],
  });
  expect(await workspace.sql('select from intelligence.fairness_upload')).toEqual([]);
  for (const table of [
    'intelligence.fairness_evaluation',
    'platform.async_job',
    'compliance.audit_event',
  ]) {
    expect(
      await workspace.sql(`select from ${table} row where row::text ilike '%lonelyisle%'`),
    ).toEqual([]);
  }

  await evaluate(officer, version);
  expect(await admin.refusal('scoringConfigVersionActivate', about(version))).toEqual(BLOCKED);
});
