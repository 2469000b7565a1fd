import { allOf, sql } from '../database/sql.ts';
import { afterCommit, type Context } from '../runtime/context.ts';
import { type Event, queueOf } from './worker.ts';

/**
 * Queues a job for each worker that handles the event, in the caller's transaction. Gives the jobs'
 * ids by kind, for a payload's `asyncJobId`.
 */
export async function emit<Payload>(
  ctx: Context,
  event: Event<Payload>,
  payload: NoInfer<Payload>,
  options: { runAt?: Date } = {},
): Promise<Partial<Record<string, string>>> {
  const jobs = await emitEach(ctx, event, [payload], options);
  return Object.fromEntries(jobs.map(({ id, kind }) => [kind, id]));
}

/** The same for many events of one sort, in one statement. */
export async function emitEach<Payload>(
  ctx: Context,
  { name }: Event<Payload>,
  payloads: NoInfer<Payload>[],
  { runAt }: { runAt?: Date } = {},
): Promise<{ id: string; kind: string }[]> {
  const workers = ctx.registry.workers.filter(({ on }) => on.name === name);
  const conditions = workers.map(
    ({ kind, onlyIf }) => onlyIf && sql`(kind <> ${kind} or ${onlyIf})`,
  );
  const handlers = workers.map(({ subgraph, kind, maxAttempts }) => ({
    subgraph,
    kind,
    max_attempts: maxAttempts,
  }));
  if (handlers.length === 0 || payloads.length === 0) return [];

  const jobs = await ctx.db.query<{ id: string; subgraph: string; kind: string }>(sql`
    insert into platform.async_job (
      subgraph, kind, max_attempts, payload, permission, submitted_by_id, parent_request_id,
      run_at, announced_at)
    select handler.*, payload, ${ctx.permission},
      ${ctx.actor.userId ?? ctx.actor.onBehalfOfUserId}, ${ctx.parentRequestId ?? ctx.requestId},
      coalesce(${runAt}, now()), ${runAt ? null : sql`now()`}
    from jsonb_to_recordset(${JSON.stringify(handlers)})
      as handler (subgraph text, kind text, max_attempts integer),
      jsonb_array_elements(${JSON.stringify(payloads)}) as emitted (payload)
    where ${allOf(...conditions)}
    returning id, subgraph, kind`);

  for (const { id, subgraph, kind } of runAt ? [] : jobs) {
    const handler = workers.find((one) => one.kind === kind);
    afterCommit(ctx, () => ctx.bus.dispatch(queueOf(subgraph, handler).name, id));
  }
  return jobs;
}

/** Tells subscriptions that follow `topic` to read `id` again, once the transaction has committed. */
export function announce(ctx: Context, topic: string, id: string): void {
  afterCommit(ctx, () => ctx.bus.announce(topic, id));
}
