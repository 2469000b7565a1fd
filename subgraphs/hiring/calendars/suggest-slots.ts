import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  command,
  type Context,
  emit,
  event,
  holds,
  LIMITS,
  rowLoader,
  sharedApplications,
  sql,
  userIdOf,
  validate,
  worker,
} from '../../kit/index.ts';
import type { SlotSuggestionRequestInput } from '../generated.ts';
import { interviews } from '../interviews/entities.ts';
import { duration } from '../interviews/fields.ts';
import { freeSlots } from './availability.ts';
import { badWindow } from './window.ts';

const people = z.array(z.guid('Choose a colleague.').toLowerCase()).max(LIMITS.panelSize);

const search = z.object({
  userIds: people.min(1),
  optionalUserIds: people,
  durationMinutes: duration,
  from: z.coerce.date(),
  to: z.coerce.date(),
  applicationId: z.string().nullish(),
  exceptInterviewId: z.string().nullish(),
});

const slotsRequested = event('slots.requested', search.extend({ suggestionId: z.string() }));

export const requestSlots = command(async (ctx, input: SlotSuggestionRequestInput) => {
  const { applicationId, exceptInterviewId } = input;
  if (applicationId != null) await sharedApplications.require(ctx, applicationId, 'applicationId');
  if (exceptInterviewId != null) {
    await interviews.require(ctx, exceptInterviewId, 'exceptInterviewId');
  }
  const asked = validate(search, input, badWindow(input));

  const suggestionId = randomUUID();
  const jobs = await emit(ctx, slotsRequested, { ...asked, suggestionId });
  const asyncJobId = jobs[suggestSlots.kind];

  await ctx.db.query(sql`
    insert into hiring.slot_suggestion (id, async_job_id, requested_by_id)
    values (${suggestionId}, ${asyncJobId}, ${userIdOf(ctx)})`);
  return { asyncJobId };
});

export const suggestSlots = worker({
  kind: 'slot_suggestion',
  on: slotsRequested,
  isAwaited: true,

  async run(ctx, { suggestionId, ...asked }) {
    const starts = (await freeSlots(ctx, asked)).filter((start) => start > new Date());

    await ctx.db.query(sql`
      update hiring.slot_suggestion set starts = ${starts.map((start) => start.toISOString())}
      where id = ${suggestionId}`);
  },
});

const suggestionOf = rowLoader<{ asyncJobId: string; starts: string[] | null }>(
  ({ db, actor }, ids) =>
    db.query(sql`
      select async_job_id, to_json(starts) as starts from hiring.slot_suggestion
      where async_job_id = any(${ids}) and requested_by_id = ${actor.userId}`),
  (suggestion) => suggestion.asyncJobId,
);

/** Seeing a job is not enough: its result tells when an application's other interviews are. */
export async function slotsFoundBy(ctx: Context, asyncJobId: string): Promise<Date[] | null> {
  if (!holds(ctx, 'interview.schedule')) return null;

  const found = await suggestionOf(ctx, asyncJobId);
  return found?.starts?.map((start) => new Date(start)) ?? null;
}
