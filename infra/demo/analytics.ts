import { z } from 'zod';
import type { Company } from './company.ts';
import { makeUpYear, type Team } from './history/make-up-year.ts';
import { ageJobs, mayPlantPast, plantPast } from './history/plant.ts';

/** Last of all, so that no other step takes these people for today's candidates. */
export async function recallLastYear({
  runtime,
  people,
  departments,
  locations,
}: Company): Promise<void> {
  if (!(await mayPlantPast(runtime.config.databaseUrl))) {
    console.log('The demo’s past year is left out: writing it takes a superuser of the database.');
    return;
  }

  const { nodes } = await people.admin.query(
    z.object({ nodes: z.tuple([z.object({ id: z.string() })]) }),
    '{ users(q: "Nadia Roche", first: 1) { nodes { id } } }',
  );
  const [rafael, nadia] = [people.recruiter.id, nodes[0].id];

  const team = (
    key: keyof typeof departments,
    recruiterId: string,
    jobsAYear: number,
    slowness: number,
    roles: Team['roles'],
  ): Team => ({
    departmentId: departments[key],
    locationId: locations[key],
    hiringManagerId: key === 'engineering' ? people.hiring_manager.id : undefined,
    recruiterId,
    jobsAYear,
    slowness,
    roles,
  });

  const teams = [
    team('finance', rafael, 3, 1.1, [
      ['Payroll Officer', 33_000],
      ['Financial Planner', 48_000],
    ]),
    team('sales', rafael, 4, 0.9, [
      ['Partnerships Manager', 52_000],
      ['Sales Development Representative', 31_000],
    ]),
    team('operations', nadia, 4, 1, [
      ['Rota Planner', 29_000],
      ['Branch Manager', 44_000],
    ]),
    team('engineering', rafael, 8, 1.35, [
      ['Mobile Developer', 66_000],
      ['Platform Engineer', 74_000],
      ['Product Designer', 61_000],
      ['Test Engineer', 54_000],
    ]),
    team('care', nadia, 9, 0.7, [
      ['Care Assistant', 25_000],
      ['Night Carer', 28_000],
      ['Physiotherapist', 41_000],
    ]),
  ];
  await ageJobs(runtime.config.databaseUrl);
  await plantPast(runtime.config.databaseUrl, makeUpYear(teams, new Date()));
}

export async function saveReports({ people }: Company): Promise<void> {
  const { hr_admin: hannah, recruiter, executive } = people;
  const range = 'LAST_12_MONTHS';

  const reportId = await hannah.mutate(
    'reportCreate',
    {
      name: 'Time to hire by department',
      question: { key: 'TIME_TO_HIRE', range, granularity: 'QUARTER', groupBy: ['DEPARTMENT'] },
      isShared: true,
    },
    'report',
  );
  await hannah.mutate('reportSchedule', {
    reportId,
    expectedVersion: 1,
    cadence: 'MONTHLY',
    recipientIds: [hannah.id, executive.id],
  });

  await hannah.mutate('reportCreate', {
    name: 'Applications by month',
    question: { key: 'KPIS', range },
    chartType: 'LINE',
    isShared: true,
  });
  await recruiter.mutate('reportCreate', {
    name: 'Where our hires come from',
    question: { key: 'SOURCE_PERFORMANCE', range },
    measureKey: 'hire_rate',
    isShared: true,
  });
}
