import { z } from 'zod';
import type { Company } from './company.ts';
import { PAYMENTS_TITLE } from './jobs.ts';

const BEST = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId }, sort: SCORE_DESC, first: 8) { nodes { candidate { id } } }
}`;
const best = z.object({ nodes: z.array(z.object({ candidate: z.object({ id: z.string() }) })) });
const NAMED = 'query ($q: String) { jobs(q: $q, first: 1) { nodes { id } } }';
const named = z.object({ nodes: z.array(z.object({ id: z.string() })) });
const segments = z.array(z.object({ id: z.string(), name: z.string() }));

const YEAR_MS = 365 * 86_400_000;

const POOLS = [
  {
    name: 'Engineering runners-up',
    description: 'Strong engineers whom we would like to hear from again.',
    from: 'Senior Backend Engineer',
    matchedTo: PAYMENTS_TITLE,
    note: 'Would suit the payments team when it grows.',
  },
  {
    name: 'Nursing bank',
    description: 'Nurses who are open to shifts at short notice.',
    from: 'Community Nurse',
    note: 'Available from the spring.',
  },
];

export async function keepPools({ jobs, people: { recruiter } }: Company): Promise<void> {
  const jobOf = (title: string) => jobs.find(({ trade }) => trade.title === title)?.id;

  for (const { name, description, from, matchedTo, note } of POOLS) {
    const pool = { name, description, isShared: true };
    const talentPoolId = await recruiter.mutate('talentPoolCreate', pool, 'talentPool');
    const { nodes } = await recruiter.query(best, BEST, { jobId: jobOf(from) });

    for (const [rank, { candidate }] of nodes.slice(1).entries()) {
      await recruiter.mutate('consentRecord', {
        candidateId: candidate.id,
        purpose: 'TALENT_POOL',
        isGranted: true,
        evidence: 'Agreed by e-mail',
        expiresAt: new Date(Date.now() + YEAR_MS / (1 + rank)).toISOString(),
      });
      await recruiter.mutate('talentPoolAddMembers', {
        talentPoolId,
        candidateIds: [candidate.id],
        reason: rank < 2 ? 'SILVER_MEDALIST' : 'FUTURE_FIT',
        note: rank % 3 === 0 ? note : null,
      });
    }

    const [job] = matchedTo ? (await recruiter.query(named, NAMED, { q: matchedTo })).nodes : [];
    if (job) await recruiter.mutate('talentPoolRematch', { talentPoolId, jobId: job.id });
  }

  const saved = await recruiter.query(segments, '{ segments { id name } }');
  await recruiter.mutate('talentPoolCreate', {
    name: 'Experienced backend engineers',
    purpose: 'SHORTLIST',
    isShared: true,
    segmentId: saved.find(({ name }) => name === 'Backend bench')?.id,
  });
}
