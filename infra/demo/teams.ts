import { z } from 'zod';
import type { Company } from './company.ts';
import type { Persona } from './persona.ts';

const INTERVIEWING = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId, stage: ["interview"] }, sort: SCORE_DESC) { nodes { id } }
}`;
const found = z.object({ nodes: z.array(z.object({ id: z.string() })) });

export async function staffJobs(company: Company): Promise<void> {
  const { recruiter, hiring_manager: manager, interviewer, admin } = company.people;
  const second = await hire(admin, 'Nadia Roche', 'Recruiter', 'recruiter');

  for (const { id: jobId, trade } of company.jobs) {
    if (trade.department !== 'engineering') {
      await recruiter.mutate('jobAssign', {
        jobId,
        userId: second,
        roleKey: 'supporting_recruiter',
      });
      continue;
    }
    await recruiter.mutate('jobAssign', { jobId, userId: manager.id, roleKey: 'hiring_manager' });

    const { nodes } = await recruiter.query(found, INTERVIEWING, { jobId });
    for (const [rank, { id: applicationId }] of nodes.entries()) {
      for (const { id: userId } of rank === 0 ? [interviewer, admin] : [interviewer]) {
        await recruiter.mutate('applicationAssign', {
          applicationId,
          userId,
          roleKey: 'interviewer',
        });
      }
    }
  }

  await recruiter.mutate('jobAssignmentTransfer', {
    jobId: company.jobs[0]?.id,
    roleKey: 'primary_recruiter',
    fromUserId: recruiter.id,
    toUserId: second,
    reason: 'Nadia takes on Operations',
  });
}

export async function makeExceptions({ people, jobs }: Company): Promise<void> {
  await people.admin.mutate('roleCreate', {
    key: 'agency_sourcer',
    label: 'Agency sourcer',
    description: 'Brings in CVs for the jobs that they are put on, and sees no pay or scores.',
    isByAssignment: true,
    worksAs: 'RECRUITER',
    permissions: ['job.read', 'application.read', 'candidate.read', 'intake.read', 'intake.create'],
  });
  const sourcer = await hire(people.admin, 'Tomás Ferreira', 'Agency partner', 'agency_sourcer');
  const jobId = jobs.at(-1)?.id;
  await people.admin.mutate('listEntryCreate', {
    vocabulary: 'assignment_role',
    label: 'Agency partner',
    capacity: 'RECRUITER',
  });
  await people.recruiter.mutate('jobAssign', { jobId, userId: sourcer, roleKey: 'agency_partner' });

  for (const { id: scopeId } of jobs.slice(0, 2)) {
    await people.hr_admin.mutate('accessGrantCreate', {
      userId: people.department_head.id,
      roleKey: 'hiring_manager',
      scopeType: 'JOB',
      scopeId,
      days: 14,
      reason: 'Second opinion while the head of department is on leave',
    });
  }
}

async function hire(admin: Persona, displayName: string, jobTitle: string, roleKey: string) {
  const email = `${displayName.split(' ')[1]?.toLowerCase()}@demo.test`;
  const userId = await admin.mutate('userInvite', { email, displayName, jobTitle }, 'user');

  await admin.mutate('roleAssign', { userId, roleKey, scopeType: 'GLOBAL' });
  return userId;
}
