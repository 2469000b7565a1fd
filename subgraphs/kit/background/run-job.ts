import { workDeadLettered } from '../contracts/work-events.ts';
import { type Sql, sql } from '../database/sql.ts';
import { ApiError, Refusal } from '../errors.ts';
import { explainFailure } from '../explain-failure.ts';
import { type Caller, systemCaller } from '../runtime/caller.ts';
import { type Context, transaction } from '../runtime/context.ts';
import { attemptsEnded } from '../runtime/metrics.ts';
import { announce, emit } from './emit.ts';
import type { AsyncJobRow } from './entities.ts';
import type { Attempt, Worker } from './worker.ts';

export type ContextOf = (caller: Caller, operation?: string) => Context;

const LEASE_SECONDS = 15;
const NEW_LEASE = sql`lease_until = clock_timestamp() + make_interval(secs => ${LEASE_SECONDS})`;
const ALL_DONE = sql`progress = jsonb_set(progress, '{done}', progress -> 'total')`;

/** Claims a job and makes one attempt at it. Of several workers told of one job, one gets it. */
export async function runJob(contextOf: ContextOf, id: string): Promise<void> {
  const [job] = await contextOf(systemCaller('worker')).db.query<AsyncJobRow>(sql`
    update platform.async_job
    set status = 'RUNNING', attempts = attempts + 1, started_at = now(), ${NEW_LEASE}
    where id = ${id} and status = 'QUEUED' and run_at <= now()
    returning *`);
  if (!job) return;

  const ctx = contextFor(contextOf, job);
  announce(ctx, 'async_job', id);

  const attempt: Attempt = {
    progress: (done, total) => change(ctx, job, sql`progress = ${JSON.stringify({ done, total })}`),
    separately: (work) => transaction(ctx, work),
    outside: ctx,
  };
  const renew = (): void => void change(ctx, job, NEW_LEASE).catch(() => {});
  const heartbeat = setInterval(renew, (LEASE_SECONDS * 1000) / 3);

  try {
    const status = await transaction(ctx, async (inside) => {
      const outcome = (await workerOf(ctx, job).run(inside, job.payload, attempt)) ?? 'SUCCEEDED';
      await change(
        inside,
        job,
        sql`status = ${outcome}, error = null, finished_at = clock_timestamp(), ${ALL_DONE}`,
      );
      return outcome;
    });
    attemptsEnded.inc({ kind: job.kind, status });
  } catch (error) {
    await failAttempt(contextOf, job, error);
  } finally {
    clearInterval(heartbeat);
  }
}

/** Schedules the next attempt, with a wait that doubles, or gives up. */
export async function failAttempt(
  contextOf: ContextOf,
  job: AsyncJobRow,
  error: unknown,
): Promise<void> {
  if (error === LEASE_LOST) return;

  const ctx = contextFor(contextOf, job);
  const { type, code, message } = explainFailure(error, ctx.log);
  const failure = sql`error = ${JSON.stringify({ type, code, message })}, announced_at = null, lease_until = null`;
  const status = statusAfter(job, error);

  if (status === 'QUEUED') {
    const runAt = sql`now() + make_interval(secs => ${Math.min(2 ** (job.attempts - 1), 3600)})`;
    await change(ctx, job, sql`status = ${status}, ${failure}, run_at = ${runAt}`);
  } else {
    const ending = sql`status = ${status}, ${failure}, finished_at = now()`;
    await transaction(ctx, async (inside) => {
      await change(inside, job, ending);
      await workerOf(ctx, job).onGiveUp(inside, job.payload);
    }).catch(() => change(ctx, job, sql`${ending}, is_give_up_due = true`));
  }

  // A report of a dead letter that dies itself is not reported, or there would be no end to them.
  if (status === 'DEAD_LETTER' && job.kind !== 'notify_of_dead_letter') {
    await emit(ctx, workDeadLettered, { asyncJobId: job.id });
  }
  attemptsEnded.inc({ kind: job.kind, status });
}

/** Makes the call to `onGiveUp` that a job is still owed, unless it has been retried meanwhile. */
export async function giveUp(contextOf: ContextOf, job: AsyncJobRow): Promise<void> {
  await transaction(contextFor(contextOf, job), async (ctx) => {
    const owed = await ctx.db.query(sql`
      update platform.async_job set is_give_up_due = false
      where id = ${job.id} and is_give_up_due returning id`);
    if (owed.length > 0) await workerOf(ctx, job).onGiveUp(ctx, job.payload);
  });
}

function statusAfter(job: AsyncJobRow, error: unknown): AsyncJobRow['status'] {
  if (error instanceof Refusal) return 'FAILED';
  return job.attempts < job.maxAttempts ? 'QUEUED' : 'DEAD_LETTER';
}

export const LEASE_LOST = new ApiError('conflict', 'lease_lost', 'Another attempt has taken over.');

/** The attempt's number fences off a worker that stalled and lost its lease: its work rolls back. */
async function change(ctx: Context, job: AsyncJobRow, changes: Sql): Promise<void> {
  const { id, attempts, submittedById } = job;
  const changed = await ctx.db.query(sql`
    update platform.async_job set ${changes}
    where id = ${id} and attempts = ${attempts} and status = 'RUNNING' returning id`);
  if (changed.length === 0) throw LEASE_LOST;

  announce(ctx, 'async_job', id);
  if (submittedById) announce(ctx, 'async_jobs', submittedById);
}

function contextFor(contextOf: ContextOf, job: AsyncJobRow): Context {
  const caller = systemCaller('worker', job.submittedById);
  return contextOf({ ...caller, parentRequestId: job.parentRequestId }, job.kind);
}

function workerOf(ctx: Context, { kind }: AsyncJobRow): Worker {
  const found = ctx.registry.workers.find((candidate) => candidate.kind === kind);
  if (!found) throw new Error(`No worker handles ${kind}`);
  return found;
}
