import { type Context, invalid, isUuid, LIMITS, sharedApplications, sql } from '../../kit/index.ts';
import type {
  QueryCalendarArgs,
  QueryInterviewerAvailabilityArgs,
  QuerySuggestedSlotsArgs,
  TimeSpan,
} from '../generated.ts';
import { hasOnPanel, type InterviewRow, interviews } from '../interviews/entities.ts';
import { duration } from '../interviews/fields.ts';
import { clip, freeStarts, type Span, workingSpans } from './free-time.ts';
import { hoursOf } from './working-hours.ts';

const DAY = 86_400_000;

export type CalendarRow = QueryCalendarArgs;

export interface AvailabilityRow {
  userId: string;
  working: TimeSpan[];
  busy: TimeSpan[];
}

export function windowOf({ from, to }: { from: Date; to: Date }): Span {
  const days = (to.getTime() - from.getTime()) / DAY;
  if (days < 0 || days > LIMITS.calendarWindowDays) {
    const message = `"to" must be after "from", by at most ${LIMITS.calendarWindowDays} days.`;
    throw invalid('window_out_of_range', message);
  }
  return [from.getTime(), to.getTime()];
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

type Search = Omit<QuerySuggestedSlotsArgs, 'durationMinutes'>;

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
export async function suggestSlots(ctx: Context, search: QuerySuggestedSlotsArgs): Promise<Date[]> {
  const window = windowOf(search);
  const working = (await workingTimes(ctx, search.userIds, window)).map(({ spans }) => spans);
  if (working.length === 0) return [];

  const busy = (await busyTimes(ctx, search)).map(spanOf);
  return freeStarts(working, busy, window, search.durationMinutes).map((start) => new Date(start));
}

export async function suggestedSlots(ctx: Context, args: QuerySuggestedSlotsArgs): Promise<Date[]> {
  if (!duration.safeParse(args.durationMinutes).success) {
    throw invalid(
      'out_of_range',
      `An interview takes from 5 to ${LIMITS.interviewMinutes} minutes.`,
    );
  }
  const application = await sharedApplications.load(ctx, args.applicationId ?? '');
  const moved = await interviews.load(ctx, args.exceptInterviewId ?? '');

  const slots = await suggestSlots(ctx, {
    ...args,
    applicationId: application?.id,
    exceptInterviewId: moved?.id,
  });
  return slots.filter((start) => start > new Date());
}

export async function interviewsWithin(
  ctx: Context,
  calendar: CalendarRow,
): Promise<InterviewRow[]> {
  windowOf(calendar);

  const found = await interviews.list(ctx, {
    where: [
      sql`starts_at < ${calendar.to} and ends_at > ${calendar.from} and status <> 'CANCELLED'`,
      calendar.scope === 'MINE' && hasOnPanel(ctx.actor.userId),
    ],
    orderBy: sql`starts_at, id limit ${LIMITS.calendarInterviews + 1}`,
  });
  if (found.length > LIMITS.calendarInterviews) {
    throw invalid(
      'window_out_of_range',
      'There are too many interviews to show. Ask for fewer days.',
    );
  }
  return found;
}
