import { z } from 'zod';
import type { Company } from './company.ts';
import { accountant, accountExecutive, logisticsCoordinator } from './trades/business.ts';
import { communityNurse } from './trades/care.ts';
import { backendEngineer, dataAnalyst } from './trades/engineering.ts';
import type { Trade } from './trades/trade.ts';

/** The last is the newest, and so comes first in lists. */
const TRADES = [
  logisticsCoordinator,
  accountExecutive,
  accountant,
  communityNurse,
  dataAnalyst,
  backendEngineer,
];

export interface DemoJob {
  id: string;
  trade: Trade;
}

const DRAFT = `query ($description: String!) {
  jobDraft(description: $description) {
    requirements { kind label skillKey operator thresholdValue unit isMandatory weight }
  }
}`;

/** It gets no applicants, so it shows earlier candidates, and a pool has something to match. */
export const PAYMENTS_TITLE = 'Backend Engineer, Payments';

export async function openJobs(company: Company): Promise<void> {
  await openJob(company, {
    ...backendEngineer,
    title: PAYMENTS_TITLE,
    description: backendEngineer.description
      .replace('our nurses rely on at every visit', 'bill insurers and pay our nurses')
      .replace('5+ years', '3+ years'),
    salary: [62_000, 78_000],
  });

  for (const trade of TRADES) company.jobs.push({ id: await openJob(company, trade), trade });
}

async function openJob(company: Company, trade: Trade): Promise<string> {
  const { recruiter } = company.people;
  const { title, description, vacancies } = trade;
  const { requirements } = await recruiter.query(z.object({ requirements: z.unknown() }), DRAFT, {
    description,
  });
  const [salaryMin, salaryMax] = trade.salary.map((amount) => ({
    amount: String(amount),
    currencyCode: 'GBP',
  }));

  const locationId = company.locations[trade.department];
  const content = {
    locationId,
    title,
    description,
    requirements,
    vacancies,
    salaryMin,
    salaryMax,
  };
  const id = await recruiter.mutate(
    'jobCreate',
    { departmentId: company.departments[trade.department], content },
    'job',
  );
  await recruiter.mutate('jobChangeStatus', {
    jobId: id,
    expectedVersion: 1,
    toStatusKey: 'open',
  });
  return id;
}
