import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import {
  command,
  type Context,
  DAY,
  destinationFault,
  download,
  emit,
  event,
  LIMITS,
  optionalText,
  refuse,
  type Routine,
  sql,
  transaction,
  userIdOf,
  validate,
  worker,
} from '../../kit/index.ts';
import type { BusyFeedSetInput } from '../generated.ts';
import type { Span } from './free-time.ts';
import type { BusyRequest } from './read-busy.ts';
import { hoursOf } from './working-hours.ts';

export const BUSY_URL = 'busy-feed';

const DAYS_READ = 120;

const busyFeedSet = event('busy_feed.set', z.object({ userId: z.string() }));

type Reading = { spans: Span[] } | { problem: string };

export const setBusyFeed = command(async (ctx, input: BusyFeedSetInput) => {
  const userId = userIdOf(ctx);
  const typed = validate(z.object({ url: optionalText() }), input).url;
  const url = typed?.replace(/^webcals?:/i, 'https:');

  const fault = url && destinationFault(ctx.config, url);
  if (fault) refuse('destination_not_allowed', fault, 'url');

  await ctx.db.query(sql`
    insert into hiring.calendar_connection (user_id, sealed_busy_url, busy_tried_at)
    values (${userId}, ${url && ctx.keys.seal(BUSY_URL, url)}, now())
    on conflict (user_id) do update set sealed_busy_url = excluded.sealed_busy_url,
      busy_tried_at = now(), busy_read_at = null, busy_problem = null`);
  await ctx.db.query(sql`delete from hiring.busy_time where user_id = ${userId}`);

  return { asyncJobId: url ? (await emit(ctx, busyFeedSet, { userId })).read_busy_feed : null };
});

export const readNewBusyFeed = worker({
  kind: 'read_busy_feed',
  on: busyFeedSet,
  run: (_, { userId }, { outside }) => refresh(outside, userId),
});

/** One at a time, so that slow calendars never hold up other background work. */
export const refreshBusyFeeds: Routine = {
  name: 'refresh_busy_feeds',
  everySeconds: 60,

  async run(ctx) {
    const due = await ctx.db.query<{ userId: string }>(sql`
      update hiring.calendar_connection set busy_tried_at = now()
      where sealed_busy_url is not null and busy_tried_at < now() - interval '15 minutes'
        and user_id in (select id from identity.shared_user where is_active)
      returning user_id`);
    for (const { userId } of due) await refresh(ctx, userId);
  },
};

async function refresh(outside: Context, userId: string): Promise<void> {
  const [row] = await outside.db.query<{ sealed: string | null }>(sql`
    select sealed_busy_url as sealed from hiring.calendar_connection where user_id = ${userId}`);
  const url = row?.sealed && outside.keys.open(BUSY_URL, row.sealed);
  const hours = await hoursOf(outside, userId);
  if (!url || !hours) return;

  const bounds = { bytes: LIMITS.busyFeedBytes, seconds: LIMITS.busyFeedSeconds };
  const answer = await download(outside.config, url, bounds);
  const window: Span = [Date.now() - DAY, Date.now() + DAYS_READ * DAY];
  const reading =
    'text' in answer ? await readApart({ ...answer, window, timeZone: hours.timeZone }) : answer;

  await transaction(outside, async ({ db }) => {
    const problem = 'problem' in reading ? reading.problem : null;
    const unchanged = await db.query(sql`
      update hiring.calendar_connection
      set busy_problem = ${problem}, busy_read_at = ${problem ? sql`busy_read_at` : sql`now()`}
      where user_id = ${userId} and sealed_busy_url = ${row.sealed} returning user_id`);
    if (unchanged.length === 0 || !('spans' in reading)) return;

    await db.query(sql`delete from hiring.busy_time where user_id = ${userId}`);
    await db.query(sql`
      insert into hiring.busy_time
      select ${userId}, to_timestamp((span ->> 0)::float8 / 1000), to_timestamp((span ->> 1)::float8 / 1000)
      from jsonb_array_elements(${JSON.stringify(reading.spans)}) as span`);
  });
}

async function readApart(workerData: BusyRequest): Promise<Reading> {
  const signal = AbortSignal.timeout(LIMITS.busyFeedSeconds * 1000);
  const thread = new Worker(new URL('read-busy-thread.js', import.meta.url), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });

  try {
    const [spans] = await once(thread, 'message', { signal });
    if (spans.length <= LIMITS.busyFeedPeriods) return { spans };
    return {
      problem: `It has more than ${LIMITS.busyFeedPeriods} busy times in ${DAYS_READ} days.`,
    };
  } catch {
    if (signal.aborted)
      return { problem: `It could not be read in ${LIMITS.busyFeedSeconds} seconds.` };
    return {
      problem: 'This is no calendar that can be read. Use its address in iCal (.ics) format.',
    };
  } finally {
    await thread.terminate();
  }
}
