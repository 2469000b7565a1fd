import { beforeAll, expect, test } from '@jest/globals';
import { readMetric, refreshAnalytics } from '../../../test/kit/analytics.ts';
import { savePipeline } from '../../../test/kit/applications.ts';
import { assignToJob } from '../../../test/kit/assignments.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';
import { applied, groupsOf, plantJob, SPRING, times, totalsOf } from './fixtures/spring.ts';

let workspace, north, south, rita, paul, sam, manager, southJob;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  [north, south] = [await workspace.department(), await workspace.department()];
  rita = await workspace.person('recruiter', { department: north, name: 'Rita' });
  paul = await workspace.person('recruiter', { department: north, name: 'Paul' });
  sam = await workspace.person('recruiter', { department: south, name: 'Sam' });
  manager = await workspace.person('hiring_manager', { department: north });

  const people = (count, source = 'referral') => times(count, () => applied(1, source, ''));
  await plantJob(workspace, north, rita, people(6), { hiringManagerId: manager.id });
  await plantJob(workspace, north, paul, people(8));
  southJob = await plantJob(workspace, south, sam, [
    ...people(2, 'agency'),
    ...people(7, 'email'),
    ...people(11),
  ]);
});

const read = (person, key, question) => readMetric(person, key, { ...SPRING, ...question });
const applicationsOf = async (person, filter) =>
  totalsOf(await read(person, 'KPIS', { filter })).applications;

test('each sees the figures of their scope, and is told which that is', async () => {
  const head = await workspace.person('department_head', { department: north });
  const executive = await workspace.person('executive');
  const scopeOf = async (person) => (await read(person, 'KPIS')).meta.scopeApplied;

  expect(await applicationsOf(rita)).toBe(14);
  expect(await applicationsOf(head)).toBe(14);
  expect(await applicationsOf(manager)).toBe(6);
  expect(await applicationsOf(executive, { departmentId: south.id })).toBe(20);
  expect(await Promise.all([rita, manager, executive].map(scopeOf))).toEqual([
    north.label,
    '1 job of yours',
    'The whole workspace',
  ]);
});

test('a filter never reaches out of scope', async () => {
  expect(await applicationsOf(rita, { departmentId: south.id })).toBe(0);
  expect(await applicationsOf(rita, { jobId: southJob.id })).toBe(0);
});

test('an assignment adds its job, once', async () => {
  const helper = await workspace.person('recruiter', { department: north });
  await assignToJob(workspace.admin, southJob, helper, 'supporting_recruiter');
  await refreshAnalytics(workspace);

  expect(await applicationsOf(helper)).toBe(34);
  expect((await read(helper, 'KPIS')).meta.scopeApplied).toBe(`${north.label} and 1 job of yours`);
});

test('recruiters do not see each other’s performance, by grouping or by filter', async () => {
  const head = await workspace.person('department_head', { department: north });
  const executive = await workspace.person('executive');
  const performance = async (person) =>
    groupsOf(await read(person, 'RECRUITER_PERFORMANCE'), 'applications');

  expect(await performance(rita)).toEqual({ Rita: 6 });
  expect(await performance(head)).toEqual({ Paul: 8, Rita: 6 });
  expect(await performance(executive)).toEqual({});
  expect(totalsOf(await read(rita, 'FUNNEL', { groupBy: ['RECRUITER'] })).reached_applied).toBe(6);
  expect(await applicationsOf(rita, { recruiterId: paul.id })).toBe(0);
});

test('a hand-over moves no past figure', async () => {
  await workspace.admin.mutate('jobAssignmentTransfer', {
    jobId: southJob.id,
    roleKey: 'primary_recruiter',
    fromUserId: sam.id,
    toUserId: (await workspace.person('recruiter')).id,
    reason: 'Leave',
  });
  await refreshAnalytics(workspace);

  expect(groupsOf(await read(sam, 'RECRUITER_PERFORMANCE'), 'applications')).toEqual({ Sam: 20 });
});

test.each([
  ['interviewer', 'KPIS'],
  ['compliance', 'KPIS'],
  ['recruiter', 'OFFER_OUTCOMES'],
  ['executive', 'SCORE_DISTRIBUTION'],
])('the role %s is refused %s', async (role, key) => {
  await expect(read(await workspace.person(role), key)).rejects.toMatchObject({
    code: 'permission_denied',
  });
});

test('the floor holds for an administrator, and the total does not give the hidden group away', async () => {
  const result = await read(workspace.admin, 'SOURCE_PERFORMANCE', {
    filter: { departmentId: south.id },
  });

  expect(groupsOf(result, 'applications')).toEqual({
    Agency: 'hidden',
    'E-mail': 'hidden',
    Referral: 11,
  });
  expect(totalsOf(result).applications).toBe(20);
  expect(result.meta.suppressedGroups).toBe(2);
  expect(result.meta.scopeApplied).toBe('The whole workspace, narrowed to one department');
  for (const {
    series: [agency],
  } of result.measures) {
    expect(agency.total).toEqual({
      value: null,
      n: null,
      isSuppressed: true,
      reason: 'BELOW_MINIMUM_GROUP_SIZE',
    });
    expect(agency.points.every(({ isSuppressed }) => isSuppressed)).toBe(true);
  }
});

test('a job’s conversions do not give back a stage that its funnel hides', async () => {
  const job = await plantJob(workspace, await workspace.department(), sam, [
    ...times(8, () => applied(1, 'referral', 'interview 1, rejected 2')),
    ...times(2, () => applied(1, 'referral', 'interview 1, offer 2, withdrawn 3')),
    ...times(5, () => applied(1, 'referral', 'interview 1, offer 2, hired 3')),
  ]);
  const executive = await workspace.person('executive');
  const conversions = async (person) =>
    (await person.query(`{ pipelineMetrics(jobId: "${job.id}") { conversion } }`)).flatMap(
      ({ conversion }) => conversion ?? [],
    );

  expect(totalsOf(await read(executive, 'FUNNEL', { filter: { jobId: job.id } }))).toMatchObject({
    reached_interview: 15,
    reached_offer: 'hidden',
  });
  expect(await conversions(executive)).toEqual([]);
  expect(await conversions(workspace.admin)).toEqual([1, 7 / 15, 5 / 7]);
});

test('across jobs, reaching a new stage is not reaching those that follow it', async () => {
  const { admin } = workspace;
  const [key, department] = [unique('stage'), await workspace.department()];
  await admin.mutate('stageCreate', { key, label: unique('Trial') });

  const people = times(5, () => applied(1, 'referral', `${key} 1`));
  const job = await plantJob(workspace, department, sam, people);
  await savePipeline(admin, job, ['applied', 'screening', key, 'interview', 'offer', 'hired']);
  await refreshAnalytics(workspace);

  const funnel = await read(admin, 'FUNNEL', { filter: { departmentId: department.id } });
  expect(totalsOf(funnel)).toMatchObject({
    reached_screening: 5,
    [`reached_${key}`]: 5,
    reached_interview: 0,
    reached_offer: 0,
  });
});
