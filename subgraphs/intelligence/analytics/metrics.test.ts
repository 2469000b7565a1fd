import { beforeAll, expect, test } from '@jest/globals';
import { readMetric } from '../../../test/kit/analytics.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';
import {
  day,
  groupsOf,
  plantJob,
  pointsOf,
  SPRING,
  springApplications,
  totalsOf,
} from './fixtures/spring.ts';

let workspace, head, job;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  const department = await workspace.department();
  const recruiter = await workspace.person('recruiter', { department, name: 'Rita Recruiter' });
  head = await workspace.person('department_head', { department });

  job = await plantJob(workspace, department, recruiter, springApplications());
  await plantJob(workspace, department, recruiter, [], { openedAt: day(80) });
  await plantJob(workspace, department, recruiter, [], { openedAt: day(10), closedAt: day(50) });
});

const read = (key, question) =>
  readMetric(head, key, { ...SPRING, granularity: 'MONTH', ...question });

test('headline figures count applications when they came, and hires when they were made', async () => {
  const result = await read('KPIS');

  expect(totalsOf(result)).toEqual({
    applications: 45,
    in_progress: 5,
    hires: 10,
    time_to_hire: 27,
  });
  expect(pointsOf(result, 'applications')).toEqual([20, 25, 0]);
  expect(pointsOf(result, 'in_progress')).toEqual([]);
  expect(pointsOf(result, 'hires')).toEqual([5, 0, 5]);
  expect(pointsOf(result, 'time_to_hire')).toEqual([22, null, 34]);
  expect(result.meta).toMatchObject({ isStale: false, minimumGroupSize: 5, suppressedGroups: 0 });
  expect(Date.now() - Date.parse(result.meta.asOf)).toBeLessThan(300_000);
});

test('in the funnel a skipped stage is passed, and going back takes nothing away', async () => {
  expect(totalsOf(await read('FUNNEL', { filter: { jobId: job.id } }))).toMatchObject({
    reached_applied: 45,
    reached_screening: 35,
    reached_assessment: 30,
    reached_interview: 25,
    reached_offer: 15,
    reached_hired: 10,
    conversion_screening: 0.7778,
    conversion_offer: 0.6,
    conversion_hired: 0.6667,
  });
});

test('time to hire has a median, a 90th percentile, a mean and a distribution', async () => {
  const result = await read('TIME_TO_HIRE', {
    groupBy: ['DURATION'],
    filter: { sourceKey: 'referral' },
  });

  expect(totalsOf(await read('TIME_TO_HIRE'))).toEqual({
    median: 27,
    p90: 36.2,
    mean: 28,
    hires: 10,
  });
  expect(groupsOf(result, 'hires')).toEqual({ '15–30 days': 5 });
});

test('time in stage adds repeated stays, and leaves out the wait for a reopening', async () => {
  const referred = await read('TIME_IN_STAGE', { filter: { sourceKey: 'referral' } });

  // Five each. Screening: 2, 1 + 3 and 6 days. Interview: 5, 9 and 2 + 1.
  expect(totalsOf(referred)).toMatchObject({
    median_applied: 2.5,
    median_screening: 4,
    p90_screening: 6,
    median_assessment: 3,
    median_interview: 5,
    p90_interview: 9,
    median_offer: 6,
  });
});

test('sources are compared by volume, interviews and hires', async () => {
  const result = await read('SOURCE_PERFORMANCE');

  expect(groupsOf(result, 'applications')).toEqual({ 'Job board': 25, Referral: 20 });
  expect(groupsOf(result, 'interview_rate')).toEqual({ 'Job board': 0.4, Referral: 0.75 });
  expect(groupsOf(result, 'hire_rate')).toEqual({ 'Job board': 0.2, Referral: 0.25 });
});

test('a first response is in time within the first stage’s five days', async () => {
  const result = await read('RECRUITER_PERFORMANCE');

  expect(groupsOf(result, 'responses')).toEqual({ 'Rita Recruiter': 40 });
  expect(totalsOf(result)).toEqual({
    applications: 45,
    responses: 40,
    time_to_respond: 3,
    in_time: 0.625,
    hires: 10,
    time_to_hire: 27,
  });
});

test('jobs age as they stood at the end of the period', async () => {
  const ages = async (to) => groupsOf(await read('REQUISITION_AGEING', { to }), 'open_jobs');

  expect(await ages('2024-05-31')).toEqual({ '0–14 days': 1, 'Over 90 days': 1 });
  expect(await ages('2024-04-05')).toEqual({ '15–30 days': 1, '31–60 days': 1 });
});

test('offers have outcomes, and pay needs ten people', async () => {
  const march = await read('OFFER_OUTCOMES', { to: '2024-03-31' });

  expect(totalsOf(await read('OFFER_OUTCOMES'))).toEqual({
    offers: 15,
    accepted: 10,
    declined: 5,
    acceptance_rate: 0.6667,
    decline_rate: 0.3333,
    median_pay: 57_000,
  });
  expect(totalsOf(march)).toMatchObject({ accepted: 5, median_pay: 'hidden' });
});

test('intake has a volume, a share of CVs read, and a wait', async () => {
  expect(totalsOf(await read('INTAKE_THROUGHPUT'))).toEqual({
    arrivals: 45,
    parse_success_rate: 0.875,
    median_triage: 2,
    p90_triage: 30,
  });
});

test.each([
  [{ from: '2024-03-04', to: '2024-04-06' }, 20],
  [{ from: '2024-02-10', to: '2024-04-05' }, 25],
  [{ from: '2024-03-05', to: '2024-05-02' }, 30],
])('every bucket size and level of counting agrees on %j', async (period, applications) => {
  for (const granularity of ['DAY', 'WEEK', 'MONTH', 'QUARTER']) {
    for (const filter of [{}, { jobId: job.id }]) {
      const result = await read('KPIS', { ...period, granularity, filter });
      expect(totalsOf(result).applications).toBe(applications);
      expect(pointsOf(result, 'applications').reduce((sum, count) => sum + count)).toBe(
        applications,
      );
    }
  }
});

test.each([
  ['invalid_period', { from: '2024-06-01' }],
  ['invalid_period', { range: 'THIS_YEAR' }],
  ['window_too_large', { from: '2021-05-30' }],
  ['granularity_too_fine_for_window', { from: '2024-01-01', granularity: 'DAY' }],
  ['unknown_dimension', { groupBy: ['SCORE_BAND'] }],
  ['too_many_dimensions', { groupBy: ['JOB', 'SOURCE', 'LOCATION'] }],
  ['invalid_filter', { filter: { departmentId: 'engineering' } }],
])('%s is refused: %j', async (code, question) => {
  await expect(read('KPIS', question)).rejects.toMatchObject({ type: 'validation_error', code });
});

test('AI usage tells runs, cost, time and reviews by capability, to those who oversee it', async () => {
  const compliance = await workspace.person('compliance');
  const runs = await workspace.sql(
    `insert into intelligence.ai_run (capability_key, status, actor_id, request_id, cost_usd, latency_ms, created_at)
     select 'message_draft', 'SUCCEEDED', $1, '', 0.01 * number, 1000 * number, $2
     from generate_series(1, 10) number returning id`,
    [compliance.id, day(5)],
  );
  await workspace.sql(
    `insert into intelligence.ai_run_review (run_id, verdict, reviewer_id) select unnest($1::uuid[]), 'CORRECT', $2`,
    [runs.slice(0, 6).map(({ id }) => id), compliance.id],
  );

  const result = await compliance.query(`{ aiUsageMetric(from: "2024-03-01", to: "2024-03-31") {
    measures { key total { value } series { label total { value n } } } } }`);

  expect(groupsOf(result, 'runs')).toEqual({ 'Draft message': 10 });
  expect(totalsOf(result)).toEqual({
    runs: 10,
    cost: 0.55,
    median_latency: 5.5,
    p90_latency: 9.1,
    failure_rate: 0,
    reviewed: 6,
    correct_rate: 1,
  });
  await expect(read('AI_USAGE')).rejects.toMatchObject({ code: 'permission_denied' });
});
