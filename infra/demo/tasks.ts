import { z } from 'zod';
import type { Company } from './company.ts';
import { giveVerdict } from './scorecards.ts';
import { backendEngineer } from './trades/engineering.ts';

const SCREENED = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId, stage: ["screening"] }, sort: SCORE_DESC) { nodes { id } }
}`;
const screened = z.object({ nodes: z.array(z.object({ id: z.string() })) });

const inDays = (days: number): string =>
  `${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)}T17:00:00Z`;

/** Tasks by hand. The rules raise theirs from what the other steps left undone. */
export async function planTasks({ jobs, people }: Company): Promise<void> {
  const { recruiter, hr_admin, admin, compliance, hiring_manager: manager } = people;
  const jobId = jobs.find((job) => job.trade === backendEngineer)?.id;
  const { nodes } = await recruiter.query(screened, SCREENED, { jobId });
  const applicationId = nodes[0]?.id;

  // Its one scorecard is in, so the hiring manager has a decision to make.
  const call = {
    applicationId,
    interviewTypeKey: 'technical',
    mode: 'PHONE',
    startsAt: new Date(Date.now() - 3 * 3_600_000).toISOString().replace(/:.*/, ':00:00Z'),
    timeZone: 'Europe/London',
    durationMinutes: 30,
    participants: [{ userId: admin.id }],
  };
  await giveVerdict(admin, await recruiter.mutate('interviewSchedule', call, 'interview'), 'YES');

  await recruiter.mutate('taskCreate', {
    title: 'Call the second referee',
    note: 'Best reached before ten.',
    applicationId,
    dueAt: inDays(1),
  });
  await recruiter.mutate('taskCreate', {
    title: 'Agree the questions for the final round',
    jobId,
    assigneeId: manager.id,
    dueAt: inDays(2),
  });
  await hr_admin.mutate('taskCreate', {
    title: 'Book a stand at the spring nursing fair',
    assigneeId: recruiter.id,
    dueAt: inDays(6),
  });
  await hr_admin.mutate('taskCreate', { title: 'Update the exchange rates', dueAt: inDays(4) });
  await admin.mutate('taskCreate', { title: 'Review who holds which role', dueAt: inDays(10) });
  await compliance.mutate('taskCreate', { title: 'Verify the audit log', dueAt: inDays(3) });

  const done = { title: 'Share the posting with the meetup', jobId };
  const taskId = await recruiter.mutate('taskCreate', done, 'task');
  await recruiter.mutate('taskComplete', { taskId });
}
