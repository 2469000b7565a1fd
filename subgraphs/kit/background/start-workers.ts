import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from '../database/sql.ts';
import { ApiError } from '../errors.ts';
import { describeError } from '../explain-failure.ts';
import { systemCaller } from '../runtime/caller.ts';
import type { Context } from '../runtime/context.ts';
import type { Subgraph } from '../runtime/feature.ts';
import type { AsyncJobRow } from './entities.ts';
import { type ContextOf, failAttempt, giveUp, LEASE_LOST, runJob } from './run-job.ts';
import { runIfDue } from './run-routine.ts';
import { queueOf } from './worker.ts';

const SWEEP_SECONDS = 1;
const RESEND_SECONDS = 15;
const GIVE_UP_AGAIN_SECONDS = 60;

const INTERRUPTED = new ApiError(
  'server_error',
  'interrupted',
  'The server stopped during this work.',
);

/** Runs a subgraph's jobs and routines. Gives the function that lets them finish and stops. */
export function startWorkers(
  { name, features }: Subgraph,
  contextOf: ContextOf,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);

  const ctx = contextOf(systemCaller('worker'));
  const report = (error: unknown): void =>
    ctx.log.error({ error: describeError(error) }, 'background work failed');

  async function repeat(seconds: number, work: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await work().catch(report);
      await sleep(seconds * 1000, null, { signal }).catch(() => {});
    }
  }

  const serve = (queue: string): Promise<void> =>
    ctx.bus.consume(queue, (id) => runJob(contextOf, id).catch(report), signal);

  const loops = features
    .flatMap((feature) => feature.routines ?? [])
    .map((routine) =>
      repeat(Math.min(routine.everySeconds, 60), () =>
        runIfDue(contextOf(systemCaller('worker'), routine.name), routine),
      ),
    );

  const workers = features.flatMap((feature) => feature.workers ?? []);
  if (workers.length > 0) {
    loops.push(repeat(SWEEP_SECONDS, () => sweep(ctx, name, contextOf)));
    loops.push(repeat(SWEEP_SECONDS, () => settleDebts(ctx, name, contextOf)));

    const queues = [queueOf(name), ...workers.map((handler) => queueOf(name, handler))];
    for (const [queue, slots] of new Map(queues.map((one) => [one.name, one.slots]))) {
      for (let slot = 0; slot < slots; slot++) loops.push(serve(queue));
    }
  }

  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}

/** Recovers jobs whose worker died, and sends those that have come due or that NATS may have lost. */
async function sweep(ctx: Context, subgraph: string, contextOf: ContextOf): Promise<void> {
  const { db, bus, registry } = ctx;
  const abandoned = await db.query<AsyncJobRow>(sql`
    select * from platform.async_job
    where subgraph = ${subgraph} and status = 'RUNNING' and lease_until < now()`);
  for (const job of abandoned) {
    // Every worker's sweeper finds it, and all but the first come too late.
    await failAttempt(contextOf, job, INTERRUPTED).catch((error: unknown) => {
      if (error !== LEASE_LOST) throw error;
    });
  }

  // Only the head of the queue is sent again, so that a long backlog is not sent over and over.
  const due = await db.query<{ id: string; kind: string }>(sql`
    update platform.async_job set announced_at = now()
    where id in (
        select id from platform.async_job
        where subgraph = ${subgraph} and status = 'QUEUED' and run_at <= now()
        order by run_at limit 200)
      and (announced_at is null or announced_at < now() - make_interval(secs => ${RESEND_SECONDS}))
    returning id, kind`);

  for (const { id, kind } of due) {
    const handler = registry.workers.find((one) => one.kind === kind);
    bus.dispatch(queueOf(subgraph, handler).name, id);
  }
}

/** Each call is put off before it is made, so one that keeps failing does not hold up the rest. */
async function settleDebts({ db }: Context, subgraph: string, contextOf: ContextOf): Promise<void> {
  for (;;) {
    const [job] = await db.query<AsyncJobRow>(sql`
      update platform.async_job
      set lease_until = now() + make_interval(secs => ${GIVE_UP_AGAIN_SECONDS})
      where id = (
        select id from platform.async_job
        where subgraph = ${subgraph} and is_give_up_due and coalesce(lease_until < now(), true)
        limit 1 for update skip locked)
      returning *`);
    if (!job) return;

    await giveUp(contextOf, job);
  }
}
