import { type Context, groupLoader, isUuid, type Page, sql } from '../../kit/index.ts';
import type { QueryInterviewsArgs } from '../generated.ts';
import { hasOnPanel, type InterviewRow, interviews, type InterviewSlotRow } from './entities.ts';
import { hasStarted, isLive } from './lifecycle.ts';

const START = sql`coalesce(starts_at, cancelled_at, 'infinity')`;

const known = (id: string): string | null => (isUuid(id) ? id : null);

export function listInterviews(
  ctx: Context,
  args: QueryInterviewsArgs,
): Promise<Page<InterviewRow>> {
  const { applicationId, jobId, interviewerId, mine, status, mode, ...when } = args.filter ?? {};

  return interviews.page(ctx, args, {
    where: [
      applicationId && sql`application_id = ${known(applicationId)}`,
      jobId && sql`job_id = ${known(jobId)}`,
      interviewerId && hasOnPanel(known(interviewerId)),
      mine && hasOnPanel(ctx.actor.userId),
      status && sql`status = any(${status})`,
      mode && sql`mode = ${mode}`,
      when.startsFrom && sql`starts_at >= ${when.startsFrom}`,
      when.startsTo && sql`starts_at <= ${when.startsTo}`,
      when.isAhead != null && sql`coalesce(ends_at > now(), true) = ${when.isAhead}`,
    ],
    sort: { by: [START], descending: args.sort === 'STARTS_DESC' },
  });
}

export const interviewsOf = interviews.listBy('applicationId', sql`round, ${START}, id`);

export async function nextStartOf(ctx: Context, applicationId: string): Promise<Date | undefined> {
  return (await interviewsOf(ctx, applicationId))
    .filter((interview) => isLive(interview) && !hasStarted(interview))
    .flatMap(({ startsAt }) => startsAt ?? [])
    .toSorted((a, b) => a.getTime() - b.getTime())[0];
}

export const slotsOf = groupLoader<InterviewSlotRow>(
  ({ db }, ids) =>
    db.query(
      sql`select * from hiring.interview_slot where interview_id = any(${ids}) order by slot_no`,
    ),
  (slot) => slot.interviewId,
);
