import { z } from 'zod';
import type { Company } from './company.ts';

const BEST = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId }, sort: SCORE_DESC, first: 3) { nodes { id candidate { id } } }
}`;
const best = z.object({
  nodes: z.array(z.object({ id: z.string(), candidate: z.object({ id: z.string() }) })),
});

const TAGS = [['Shortlist', 'Referral'], ['Shortlist'], ['Open to relocation']];

export async function keepProfiles({ jobs, people }: Company): Promise<void> {
  const { recruiter, hiring_manager: manager, hr_admin: head } = people;

  for (const [jobIndex, { id: jobId }] of jobs.entries()) {
    const { nodes } = await recruiter.query(best, BEST, { jobId });

    for (const [rank, { id: applicationId, candidate }] of nodes.entries()) {
      const about = { candidateId: candidate.id };
      await recruiter.mutate('candidateSetTags', { ...about, tags: TAGS[rank] });
      if (rank > 0) continue;

      const reader = jobIndex === 0 ? manager : head;
      await recruiter.mutate('consentRecord', {
        ...about,
        purpose: 'TALENT_POOL',
        isGranted: true,
        evidence: 'Agreed during the screening call',
      });
      await recruiter.mutate('noteCreate', {
        ...about,
        applicationId,
        body: 'Screening call went well: clear examples, and good questions about the team. Has another process under way, so we should interview this week.',
        mentionedUserIds: [reader.id],
      });
      await head.mutate('noteCreate', {
        ...about,
        body: 'Prefers calls after 5 pm. Worth keeping in touch with, whatever we decide.',
        mentionedUserIds: [recruiter.id],
      });
    }
  }

  const segments = [
    {
      name: 'Backend bench',
      q: '(postgresql OR kubernetes) engineer',
      filter: { experienceMonthsMin: 36 },
    },
    { name: 'Shortlisted', filter: { tags: ['Shortlist'] } },
  ];
  for (const segment of segments) {
    const shared = { ...segment, isShared: true };
    const segmentId = await recruiter.mutate('segmentSave', shared, 'segment');
    await recruiter.mutate('segmentRun', { segmentId });
  }
}
