import { z } from 'zod';
import type { Company } from './company.ts';
import { deadlineIn } from './days.ts';
import { giveVerdict } from './scorecards.ts';
import { backendEngineer } from './trades/engineering.ts';

const SCREENED = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId, stage: ["screening"] }, sort: SCORE_DESC) { nodes { id } }
}`;
const screened = z.object({ nodes: z.array(z.object({ id: z.string() })) });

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
    dueAt: deadlineIn(1),
  });
  await recruiter.mutate('taskCreate', {
    title: 'Agree the questions for the final round',
    jobId,
    assigneeId: manager.id,
    dueAt: deadlineIn(2),
  });
  await hr_admin.mutate('taskCreate', {
    title: 'Book a stand at the spring nursing fair',
    assigneeId: recruiter.id,
    dueAt: deadlineIn(6),
  });
  await hr_admin.mutate('taskCreate', { title: 'Update the exchange rates', dueAt: deadlineIn(4) });
  await admin.mutate('taskCreate', { title: 'Review who holds which role', dueAt: deadlineIn(10) });
  await compliance.mutate('taskCreate', { title: 'Verify the audit log', dueAt: deadlineIn(3) });

  const done = { title: 'Share the posting with the meetup', jobId };
  const taskId = await recruiter.mutate('taskCreate', done, 'task');
  await recruiter.mutate('taskComplete', { taskId });
}
