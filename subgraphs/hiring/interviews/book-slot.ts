import { interviewScheduled } from '../../kit/contracts/interview-events.ts';
import { type Context, emit, refuse, sql, takeTurns } from '../../kit/index.ts';
import { type InterviewRow, interviews, InterviewSlot, panelOf } from './entities.ts';
import { inWords, wallOf } from './wall-time.ts';

interface Slot {
  startsAt: Date;
  durationMinutes: number;
  timeZone: string;
  reason?: string | null;
  /** Null for the candidate. */
  bookedById: string | null;
}

/**
 * Makes bookings of the same people take turns. The exclusion constraints hold without it, but two
 * that reach them at once can deadlock, and neither could say who is busy.
 */
export async function lockDiaries(ctx: Context, ids: string[]): Promise<void> {
  await takeTurns(
    ctx,
    ids.map((id) => `diary ${id}`),
  );
}

/** Names who is busy and when; and with what, only if the caller may see that interview. */
export async function refuseClash(
  ctx: Context,
  { id, startsAt, endsAt, timeZone }: Pick<InterviewRow, 'id' | 'startsAt' | 'endsAt' | 'timeZone'>,
  userIds: string[],
): Promise<void> {
  if (!startsAt) return;
  await lockDiaries(ctx, userIds);

  const [clash] = await ctx.db.query<{
    name: string;
    from: Date;
    minutes: number;
    job?: string;
  }>(sql`
    select person.display_name as name, starts_at as "from", duration_minutes as minutes,
      (select title from hiring.shared_job where id = job_id and ${interviews.visible(ctx)}) as job
    from hiring.interview_participant seat
    join hiring.interview on interview.id = seat.interview_id
    join identity.shared_user person on person.id = seat.user_id
    where seat.user_id = any(${userIds}) and busy && tstzrange(${startsAt}, ${endsAt}) and interview.id <> ${id}
    order by starts_at limit 1`);
  if (!clash) return;

  const what = clash.job ? `has an interview for ${clash.job}` : 'is busy';
  const message = `${clash.name} ${what} for ${clash.minutes} minutes from ${inWords(clash.from, timeZone)}.`;
  refuse('participant_double_booked', message, 'localStartWall');
}

export async function bookSlot(ctx: Context, interview: InterviewRow, slot: Slot): Promise<void> {
  const { id: interviewId, applicationId } = interview;
  const { durationMinutes, startsAt, timeZone, reason, bookedById } = slot;
  const times = {
    startsAt,
    endsAt: new Date(startsAt.getTime() + durationMinutes * 60_000),
    timeZone,
  };

  const userIds = (await panelOf(ctx, interviewId)).map(({ userId }) => userId);
  await lockDiaries(ctx, [...userIds, applicationId]);
  await refuseClash(ctx, { id: interviewId, ...times }, userIds);

  await ctx.db.insert(InterviewSlot, {
    ...times,
    interviewId,
    applicationId,
    slotNo: interview.slotNo + 1,
    localStartWall: wallOf(startsAt, timeZone),
    reason,
    bookedById,
  });
  await emit(ctx, interviewScheduled, { interviewId, applicationId });
}
