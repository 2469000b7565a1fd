import { beforeAll, expect, test } from '@jest/globals';
import { readMetric, refreshAnalytics } from '../../../../test/kit/analytics.ts';
import { change, listApplications, moveStage, reject } from '../../../../test/kit/applications.ts';
import { merge, reverse, twins } from '../../../../test/kit/duplicates.ts';
import { erase } from '../../../../test/kit/erasure.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { apply } from '../../../../test/kit/intake.ts';
import { eventually, ownWorkspace, sharedWorkspace } from '../../../../test/kit/workspace.ts';
import {
  applied,
  groupsOf,
  plantJob,
  pointsOf,
  SPRING,
  springApplications,
  times,
  totalsOf,
} from '../fixtures/spring.ts';

let workspace;
beforeAll(async () => {
  workspace = await sharedWorkspace();
});

async function totals(department, key, question) {
  await refreshAnalytics(workspace);
  return totalsOf(
    await readMetric(workspace.admin, key, {
      ...question,
      filter: { departmentId: department.id },
    }),
  );
}

test('new applications and their scores are counted without anyone asking', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  await Promise.all(times(5, () => apply(recruiter, job)));
  const [{ currentScore }] = await listApplications(
    recruiter,
    {},
    'currentScore { band scoringConfigVersionId }',
  );
  const scores = (filter) => readMetric(recruiter, 'SCORE_DISTRIBUTION', { filter });

  await eventually(async () => totalsOf(await scores()).scored === 5);

  const bands = groupsOf(
    await scores({ configVersionId: currentScore.scoringConfigVersionId }),
    'scored',
  );
  expect(Object.keys(bands).map((label) => label.toUpperCase())).toEqual([currentScore.band]);
  expect(totalsOf(await scores({ configVersionId: job.id })).scored).toBe(0);
});

test('two applications that a merge joins count as one, until it is reversed', async () => {
  const { department, recruiter, first, second } = await twins(workspace);
  const daysAgo = Math.floor((Date.now() - Date.UTC(2024, 2, 1)) / 86_400_000) - 2;
  await plantJob(
    workspace,
    department,
    recruiter,
    times(5, () => applied(daysAgo, 'referral', '')),
  );
  const applications = async () => (await totals(department, 'KPIS')).applications;
  expect(await applications()).toBe(7);

  const made = await merge(workspace.admin, first.candidate, second.candidate);
  expect(await applications()).toBe(6);

  await reverse(workspace.admin, made);
  expect(await applications()).toBe(7);
});

test('a reopened hire is no hire, and one who is hired again counts once', async () => {
  const { department, recruiter } = await hiringDesk(workspace);
  const job = await plantJob(workspace, department, recruiter, [
    ...times(6, () => applied(1, 'referral', 'offer 5, hired 10, unhired 12, hired 40')),
    ...times(5, () => applied(1, 'referral', 'offer 5, hired 10, unhired 12')),
  ]);
  expect(await totals(department, 'KPIS', SPRING)).toMatchObject({ hires: 6, time_to_hire: 40 });

  const [hired] = await listApplications(recruiter, {
    filter: { jobId: job.id, status: ['hired'] },
  });
  await change(recruiter, hired, 'Reactivate', { note: 'They did not start' });

  expect(await totals(department, 'FUNNEL', SPRING)).toMatchObject({
    reached_offer: 11,
    reached_hired: 5,
  });
});

test('erasure leaves past figures as they were, but for pay', async () => {
  const { department, recruiter } = await hiringDesk(workspace);
  const job = await plantJob(workspace, department, recruiter, springApplications());
  const before = await totals(department, 'FUNNEL', SPRING);

  for (const status of ['hired', 'active']) {
    const [{ candidate }] = await listApplications(
      recruiter,
      { filter: { jobId: job.id, status: [status] } },
      'candidate { id referenceCode }',
    );
    await erase(workspace.admin, candidate);
  }

  expect(await totals(department, 'FUNNEL', SPRING)).toEqual(before);
  expect(await totals(department, 'OFFER_OUTCOMES', SPRING)).toMatchObject({
    offers: 15,
    accepted: 10,
    median_pay: 'hidden',
  });
});

test('tallies that were kept step by step equal a count from scratch', async () => {
  const { department, recruiter } = await hiringDesk(workspace);
  const job = await plantJob(workspace, department, recruiter, springApplications());
  const [one, other] = await listApplications(recruiter, {
    filter: { jobId: job.id, status: ['active'] },
  });
  await moveStage(recruiter, one, 'interview');
  await reject(recruiter, other);
  await refreshAnalytics(workspace);

  const count = (rows, size) =>
    workspace.sql(
      `select kind, key, value, date_trunc('month', day) as month, sum(${size})::integer from ${rows}
     and department_id = $1 group by 1, 2, 3, 4 order by 1, 2, 3, 4`,
      [department.id],
    );
  const fresh = await count(
    `intelligence.derive_facts(array(
       select id from talent.application where job_id = '${job.id}'
       union select id from talent.intake where job_id = '${job.id}')) where true`,
    1,
  );

  expect(fresh.length).toBeGreaterThan(20);
  for (const level of ['is_of_job', 'not is_of_job and is_month', 'not is_month']) {
    expect(await count(`intelligence.analytics_tally where ${level}`, 'count')).toEqual(fresh);
  }
});

test('days are those of the workspace’s time zone, also after it changes', async () => {
  const own = await ownWorkspace();
  try {
    // Noon in London on 31 March is 1 April in Auckland.
    await plantJob(
      own,
      await own.department(),
      own.admin,
      times(5, () => applied(30, 'referral', '')),
    );
    const months = async () =>
      pointsOf(
        await readMetric(own.admin, 'KPIS', { ...SPRING, granularity: 'MONTH' }),
        'applications',
      );
    expect(await months()).toEqual([5, 0, 0]);

    await own.admin.mutate('workspaceUpdate', {
      expectedVersion: 1,
      defaultTimeZone: 'Pacific/Auckland',
    });
    await refreshAnalytics(own);
    expect(await months()).toEqual([0, 5, 0]);
  } finally {
    await own.stop();
  }
});
