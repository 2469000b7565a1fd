import { type Context, invalid, isUuid, LIMITS, sql } from '../../kit/index.ts';
import type {
  QueryInterviewerAvailabilityArgs,
  SlotSuggestionRequestInput,
  TimeSpan,
} from '../generated.ts';
import { clip, freeStarts, type Span, workingSpans } from './free-time.ts';
import { windowOf } from './window.ts';
import { hoursOf } from './working-hours.ts';

export interface AvailabilityRow {
  userId: string;
  working: TimeSpan[];
  busy: TimeSpan[];
}

function peopleOf(userIds: string[]): string[] {
  if (userIds.length > LIMITS.panelSize) {
    throw invalid('out_of_range', `Ask about at most ${LIMITS.panelSize} people.`);
  }
  return userIds.filter(isUuid);
}

const spanOf = ({ startsAt, endsAt }: TimeSpan): Span => [startsAt.getTime(), endsAt.getTime()];

const timesOf = ([start, end]: Span): TimeSpan => ({
  startsAt: new Date(start),
  endsAt: new Date(end),
});

type Search = QueryInterviewerAvailabilityArgs & Partial<SlotSuggestionRequestInput>;

function busyTimes({ db }: Context, search: Search): Promise<(TimeSpan & { userId?: string })[]> {
  const { from, to, applicationId, exceptInterviewId: except } = search;
  const userIds = peopleOf(search.userIds);
  const seated = [...userIds, ...peopleOf(search.optionalUserIds ?? [])];

  return db.query(sql`
    select user_id, lower(busy) as starts_at, upper(busy) as ends_at from hiring.interview_participant
    where user_id = any(${seated}) and busy && tstzrange(${from}, ${to})
      and interview_id is distinct from ${except}
    union all
    select user_id, starts_at, ends_at from hiring.busy_time
    where user_id = any(${userIds}) and starts_at < ${to} and ends_at > ${from}
    union all
    select null, starts_at, ends_at from hiring.shared_live_interview
    where application_id = ${applicationId} and starts_at is not null and id is distinct from ${except}`);
}

async function workingTimes(ctx: Context, userIds: string[], window: Span) {
  const everyone = await Promise.all(peopleOf(userIds).map((id) => hoursOf(ctx, id)));
  return everyone
    .filter((hours) => hours !== null)
    .map((hours) => ({ userId: hours.id, spans: workingSpans(hours, window) }));
}

export async function availabilityOf(
  ctx: Context,
  args: QueryInterviewerAvailabilityArgs,
): Promise<AvailabilityRow[]> {
  const window = windowOf(args);
  const busy = await busyTimes(ctx, args);

  return (await workingTimes(ctx, args.userIds, window)).map(({ userId, spans }) => ({
    userId,
    working: spans.map(timesOf),
    busy: clip(busy.filter((time) => time.userId === userId).map(spanOf), window).map(timesOf),
  }));
}

/** It applies no scope: the ids are the caller's to vouch for. */
export async function freeSlots(ctx: Context, search: SlotSuggestionRequestInput): Promise<Date[]> {
  const window = windowOf(search);
  const working = (await workingTimes(ctx, search.userIds, window)).map(({ spans }) => spans);
  if (working.length === 0) return [];

  const busy = (await busyTimes(ctx, search)).map(spanOf);
  return freeStarts(working, busy, window, search.durationMinutes).map((start) => new Date(start));
}
