import { type Context, invalid, LIMITS, sql } from '../../kit/index.ts';
import type { QueryCalendarArgs } from '../generated.ts';
import { hasOnPanel, type InterviewRow, interviews } from '../interviews/entities.ts';
import { windowOf } from './window.ts';

export type CalendarRow = QueryCalendarArgs;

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
      `There are more than ${LIMITS.calendarInterviews} interviews to show. Ask for fewer days.`,
    );
  }
  return found;
}
