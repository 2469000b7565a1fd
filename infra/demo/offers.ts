import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Company } from './company.ts';
import { dateInDays, deadlineIn } from './days.ts';
import type { Persona } from './persona.ts';
import { communityNurse } from './trades/care.ts';
import { backendEngineer, dataAnalyst } from './trades/engineering.ts';
import type { Trade } from './trades/trade.ts';

const FINALISTS = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId, stage: ["interview"] }, sort: SCORE_DESC) { nodes { id } }
}`;
const finalists = z.object({ nodes: z.array(z.object({ id: z.string() })) });

const OFFER = `query ($id: ID!) {
  offer(id: $id) { version letter { id } currentVersion { approval { steps { id } } } }
}`;
const offer = z.object({
  version: z.number(),
  letter: z.unknown(),
  currentVersion: z.object({
    approval: z.object({ steps: z.array(z.object({ id: z.string() })) }),
  }),
});

const HIRED = 'query ($id: ID!) { offer(id: $id) { application { interviews { id isLive } } } }';
const hired = z.object({
  application: z.object({ interviews: z.array(z.object({ id: z.string(), isLive: z.boolean() })) }),
});

const pounds = (amount: number) => ({ amount: String(amount), currencyCode: 'GBP' });

/** One that waits for approval, one with the candidate and one accepted. */
export async function makeOffers(company: Company): Promise<void> {
  const { recruiter, hr_admin, hiring_manager: manager, department_head: head } = company.people;

  const asOfDate = dateInDays(-7);
  await hr_admin.mutate('exchangeRateSet', {
    fromCode: 'GBP',
    toCode: 'EUR',
    rate: '1.15',
    asOfDate,
  });
  await hr_admin.mutate('exchangeRateSet', {
    fromCode: 'GBP',
    toCode: 'USD',
    rate: '1.3',
    asOfDate,
  });

  const chainOf = (people: Persona[]) => ({
    kind: 'OFFER',
    steps: people.map(({ id }) => ({ approver: 'PERSON', userId: id })),
  });
  await hr_admin.mutate('approvalChainSet', chainOf([hr_admin]));
  await hr_admin.mutate('approvalChainSet', {
    ...chainOf([manager, head]),
    departmentId: company.departments.engineering,
  });

  const [, , accepted] = await Promise.all([
    propose(company, backendEngineer, [manager]),
    propose(company, dataAnalyst, [manager, head]).then((id) => issue(recruiter, id)),
    propose(company, communityNurse, [hr_admin]).then((id) => issue(recruiter, id)),
  ]);
  await recruiter.mutate('offerRecordResponse', {
    offerId: accepted,
    response: 'ACCEPTED',
    note: 'Accepted on the phone, and can start a week early.',
  });

  const { application } = await recruiter.query(hired, HIRED, { id: accepted });
  for (const { id: interviewId } of application.interviews.filter(({ isLive }) => isLive)) {
    await recruiter.mutate('interviewCancel', { interviewId, reason: 'Has accepted our offer.' });
  }
}

async function propose(company: Company, trade: Trade, approvers: Persona[]): Promise<string> {
  const { recruiter, hiring_manager: manager } = company.people;
  const jobId = company.jobs.find((job) => job.trade === trade)?.id;
  const { nodes } = await recruiter.query(finalists, FINALISTS, { jobId });
  const [least, most] = trade.salary;

  const terms = {
    baseSalary: pounds((least + most) / 2),
    components: [
      {
        componentKey: 'bonus',
        value: pounds(least / 10),
        frequency: 'YEARLY',
        isGuaranteed: false,
      },
      { componentKey: 'allowance', value: pounds(120), frequency: 'MONTHLY' },
    ],
    startDate: dateInDays(45),
    expiryAt: deadlineIn(9),
    probationMonths: 3,
    noticePeriodDays: 30,
    locationId: company.locations[trade.department],
    reportsToId: trade.department === 'engineering' ? manager.id : null,
    specialTerms: '28 days of holiday a year, besides public holidays.',
    reportingCurrencyCode: 'EUR',
  };
  const offerId = await recruiter.mutate(
    'offerCreate',
    { applicationId: nodes[0]?.id, terms },
    'offer',
  );
  await recruiter.mutate('offerSubmit', { offerId });

  const { steps } = (await recruiter.query(offer, OFFER, { id: offerId })).currentVersion.approval;
  for (const [index, approver] of approvers.entries()) {
    const comment = index === 0 ? 'The middle of the range, and well earned.' : null;
    await approver.mutate('offerApprove', { stepId: steps[index]?.id, comment });
  }
  return offerId;
}

async function issue(recruiter: Persona, offerId: string): Promise<string> {
  await recruiter.mutate('offerGenerateLetter', { offerId });

  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(200)) {
    const { letter, version } = await recruiter.query(offer, OFFER, { id: offerId });
    if (!letter) continue;

    await recruiter.mutate('offerIssue', { offerId, expectedVersion: version, confirmIssue: true });
    return offerId;
  }
  throw new Error('The demo could not be made: an offer letter took too long.');
}
