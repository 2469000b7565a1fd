import { beforeAll, expect, test } from '@jest/globals';
import {
  change,
  changeOf,
  listApplications,
  moveStage,
  oneApplication,
  readApplication,
  reject,
} from '../../../test/kit/applications.ts';
import { apply, finished } from '../../../test/kit/intake.ts';
import { moveJob, openJob } from '../../../test/kit/jobs.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';
import { DAY } from '../../kit/durations.ts';

const daysAgo = (days) => new Date(Date.now() - days * DAY).toISOString();
let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

const refusalOf = async (person, application, verb, input) =>
  person.refusal(`application${verb}`, await changeOf(person, application, input));

const actionsOn = async ({ id }) =>
  (
    await workspace.sql('select action from compliance.audit_event where application_id = $1', [id])
  ).map(({ action }) => action);

test('history says who moved an application, from where, and why', async () => {
  const { recruiter, application } = await oneApplication(workspace);
  await moveStage(recruiter, application, 'screening', { note: 'Strong portfolio' });
  await change(recruiter, application, 'Reject', { reasonKey: 'location', note: 'No visa' });
  const reopened = await change(recruiter, application, 'Reactivate');
  expect(reopened).toMatchObject({ stage: { key: 'screening' }, status: { key: 'active' } });

  const history = await readApplication(
    recruiter,
    application,
    `statusReason { key } terminalAt
    stageHistory { fromStage { key } stage { key } actorKind actorUser { id } reason }
    statusHistory { status { key } reason }`,
  );
  expect(history).toMatchObject({ statusReason: null, terminalAt: null });
  expect(history.stageHistory[1]).toEqual({
    fromStage: { key: 'applied' },
    stage: { key: 'screening' },
    actorKind: 'user',
    actorUser: { id: recruiter.id },
    reason: 'Strong portfolio',
  });
  expect(history.statusHistory.map(({ status, reason }) => [status.key, reason])).toEqual([
    ['active', null],
    ['rejected', 'Location or right to work: No visa'],
    ['active', null],
  ]);
});

test('by default only an offer leads to a hire, and undoing the hire returns there', async () => {
  const { recruiter, application } = await oneApplication(workspace);
  const early = await recruiter.attempt(
    'applicationMoveStage',
    await changeOf(recruiter, application, { toStageKey: 'hired' }),
  );
  expect(early.userErrors).toEqual([
    {
      path: 'toStageKey',
      code: 'stage_transition_not_allowed',
      message: expect.stringContaining('Screening, Assessment, Interview, Offer'),
    },
  ]);

  await moveStage(recruiter, application, 'offer');
  expect((await moveStage(recruiter, application, 'hired')).status.key).toBe('hired');
  expect(await refusalOf(recruiter, application, 'Reject', { reasonKey: 'other' })).toEqual([
    'status_transition_not_allowed',
  ]);
  expect((await change(recruiter, application, 'Reactivate')).stage.key).toBe('offer');
});

test('a hold needs a listed reason, and stops moves until it is lifted', async () => {
  const { recruiter, application } = await oneApplication(workspace);
  expect(await refusalOf(recruiter, application, 'Hold', { reasonKey: 'whim' })).toEqual([
    'unknown_reference',
  ]);

  await change(recruiter, application, 'Hold', { reasonKey: 'in_reserve' });
  expect(await refusalOf(recruiter, application, 'MoveStage', { toStageKey: 'screening' })).toEqual(
    ['application_not_active'],
  );

  await change(recruiter, application, 'Reactivate');
  expect((await moveStage(recruiter, application, 'screening')).stage.key).toBe('screening');
});

test('of two moves at once, one wins and history has no gap', async () => {
  const { recruiter, application } = await oneApplication(workspace);
  const input = await changeOf(recruiter, application);
  const outcomes = await Promise.all(
    ['screening', 'interview'].map((toStageKey) =>
      recruiter.refusal('applicationMoveStage', { ...input, toStageKey }),
    ),
  );

  expect(outcomes.flat()).toEqual(['stale_resource']);
  const { stageHistory } = await readApplication(
    recruiter,
    application,
    'stageHistory { validFrom validTo }',
  );
  expect(stageHistory.map(({ validTo }) => validTo)).toEqual([stageHistory[1].validFrom, null]);
});

test.each(['', 'system', 'ai_agent', 'integration'])(
  'the database refuses a rejection by the actor "%s"',
  async (kind) => {
    const { recruiter, application } = await oneApplication(workspace);
    const rejecting = workspace.sql(`
    select set_config('app.actor_kind', '${kind}', true), set_config('app.actor_user_id', '${recruiter.id}', true);
    update talent.application set status_key = 'rejected', rejection_reason_key = 'other' where id = '${application.id}'`);

    await expect(rejecting).rejects.toMatchObject({ constraint: 'only_a_person_rejects' });
  },
);

test('a candidate has one live application to a job, however many are sent at once', async () => {
  const { recruiter, department, candidate } = await oneApplication(workspace);
  const input = { candidateId: candidate.id, jobId: (await openJob(recruiter, department)).id };
  const outcomes = await Promise.all(
    [1, 2, 3].map(() => recruiter.refusal('applicationCreate', input)),
  );

  expect(outcomes.flat()).toEqual(['active_application_exists', 'active_application_exists']);
});

test('a rejected candidate waits 90 days, unless someone gives a reason, and removal is no way round', async () => {
  const { recruiter, job, candidate, application } = await oneApplication(workspace);
  await reject(recruiter, application);
  const { terminalAt, reapplyFrom } = await readApplication(
    recruiter,
    application,
    'terminalAt reapplyFrom',
  );
  expect(new Date(reapplyFrom) - new Date(terminalAt)).toBe(90 * DAY);

  await workspace.admin.mutate('applicationRemove', await changeOf(recruiter, application));
  const input = { candidateId: candidate.id, jobId: job.id };
  expect(await recruiter.refusal('applicationCreate', input)).toEqual(['cooling_off_active']);

  const second = await recruiter.mutate(
    'applicationCreate',
    { ...input, coolingOffOverrideReason: 'Has the licence now' },
    'application { id attemptNo }',
  );
  expect(second.application.attemptNo).toBe(2);
  expect(await actionsOn(second.application)).toContain('application.cooling_off_overridden');
});

test('the wait is shorter when the role was filled, and none after a withdrawal', async () => {
  const { recruiter, job, candidate, application } = await oneApplication(workspace);
  await reject(recruiter, application, 'role_filled');
  const { terminalAt, reapplyFrom } = await readApplication(
    recruiter,
    application,
    'terminalAt reapplyFrom',
  );
  expect(new Date(reapplyFrom) - new Date(terminalAt)).toBe(14 * DAY);

  await change(recruiter, application, 'Reactivate');
  await change(recruiter, application, 'Withdraw');
  await recruiter.mutate('applicationCreate', { candidateId: candidate.id, jobId: job.id });
  expect(await refusalOf(recruiter, application, 'Reactivate')).toEqual([
    'active_application_exists',
  ]);
});

test('a closed job takes no application and reopens none, without the permission for it', async () => {
  const { recruiter, job, candidate, application } = await oneApplication(workspace);
  await change(recruiter, application, 'Withdraw');
  await moveJob(recruiter, job, 'closed_cancelled');

  const input = { candidateId: candidate.id, jobId: job.id };
  expect(await recruiter.refusal('applicationCreate', input)).toEqual(['job_not_open']);
  expect(await refusalOf(recruiter, application, 'Reactivate')).toEqual(['job_not_open']);
  expect(await workspace.admin.refusal('applicationCreate', input)).toEqual([]);
});

test('backdating takes its own permission, keeps history in order, and is audited', async () => {
  const { admin } = workspace;
  const { recruiter, department, candidate } = await oneApplication(workspace);
  const job = await openJob(recruiter, department);
  const input = { candidateId: candidate.id, jobId: job.id, appliedAt: daysAgo(20) };
  expect(await recruiter.refusal('applicationCreate', input)).toEqual(['permission_denied']);
  const { application } = await admin.mutate('applicationCreate', input, 'application { id }');

  const moveAt = (person, days) =>
    refusalOf(person, application, 'MoveStage', {
      toStageKey: 'screening',
      effectiveAt: daysAgo(days),
    });
  expect(await moveAt(recruiter, 8)).toEqual(['permission_denied']);
  expect([await moveAt(admin, 21), await moveAt(admin, -1)].flat()).toEqual([
    'out_of_range',
    'out_of_range',
  ]);
  expect(await moveAt(admin, 8)).toEqual([]);

  const read = await readApplication(
    admin,
    application,
    'daysInStage daysInPipeline sla { isBreached } stageHistory { durationSeconds }',
  );
  expect(read).toMatchObject({ daysInStage: 8, daysInPipeline: 20, sla: { isBreached: true } });
  expect(Math.round((read.stageHistory[0].durationSeconds * 1000) / DAY)).toBe(12);
  expect(
    await listApplications(admin, { filter: { candidateId: candidate.id, isOverdue: true } }),
  ).toEqual([application]);
  expect(await actionsOn(application)).toContain('application.backdated');
});

test('a removed application leaves every list and count, until it is restored', async () => {
  const { recruiter, job, application } = await oneApplication(workspace);
  const total = async () =>
    (await recruiter.query(`{ job(id: "${job.id}") { applicationCounts { total } } }`))
      .applicationCounts.total;
  const input = await changeOf(recruiter, application);
  expect(await recruiter.refusal('applicationRemove', input)).toEqual(['permission_denied']);

  await workspace.admin.mutate('applicationRemove', input);
  expect(await readApplication(workspace.admin, application)).toBeNull();
  expect([await listApplications(recruiter, { filter: { jobId: job.id } }), await total()]).toEqual(
    [[], 0],
  );

  await workspace.admin.mutate('applicationRestore', { applicationId: application.id });
  expect(await total()).toBe(1);
});

test('a bulk move moves all or none, and names who stands in its way', async () => {
  const { recruiter, job, application: first } = await oneApplication(workspace);
  const { application: second } = await apply(recruiter, job);
  const input = { applicationIds: [first.id, second.id], toStageKey: 'screening' };
  const screening = () =>
    listApplications(recruiter, { filter: { jobId: job.id, stage: ['screening'] } });

  await reject(recruiter, second);
  expect((await recruiter.attempt('applicationBulkMoveStage', input)).userErrors).toEqual([
    {
      path: 'applicationIds[1]',
      code: 'application_not_active',
      message: expect.stringContaining(second.referenceCode),
    },
  ]);
  expect(await screening()).toEqual([]);

  await change(recruiter, second, 'Reactivate');
  const { asyncJob } = await recruiter.mutate(
    'applicationBulkMoveStage',
    { ...input, note: 'Both fit' },
    'asyncJob { id }',
  );
  expect(await finished(recruiter, asyncJob)).toBe('SUCCEEDED');
  expect(await screening()).toHaveLength(2);

  const { stageHistory } = await readApplication(
    recruiter,
    first,
    'stageHistory { actorKind actorUser { id } reason }',
  );
  expect(stageHistory.at(-1)).toEqual({
    actorKind: 'user',
    actorUser: { id: recruiter.id },
    reason: 'Both fit',
  });

  const tooMany = { ...input, applicationIds: Array.from({ length: 51 }, () => first.id) };
  expect(await recruiter.refusal('applicationBulkMoveStage', tooMany)).toEqual(['out_of_range']);
});
