import type { z } from 'zod';
import type { Sql } from '../database/sql.ts';
import type { Context } from '../runtime/context.ts';

/** Something that has happened, named in the past tense. It carries ids, never personal data. */
export interface Event<Payload> {
  name: string;
  payload: z.ZodType<Payload>;
}

export function event<Payload>(name: string, payload: z.ZodType<Payload>): Event<Payload> {
  return { name, payload };
}

export interface Attempt {
  /** Shown to subscribers at once. */
  progress(done: number, total: number): Promise<void>;
  /** A transaction that commits now, whatever becomes of the attempt, so its work may run twice. */
  separately<Result>(work: (ctx: Context) => Promise<Result>): Promise<Result>;
  /** A context outside any transaction, for what must not be in one, such as saving a file. */
  outside: Context;
}

export type Outcome = 'SUCCEEDED' | 'PARTIAL';

interface Definition<Payload> {
  /** The name of its jobs, in snake case. */
  kind: string;
  on: Event<Payload>;
  maxAttempts?: number;
  /** No job is queued unless this holds. Whoever emits asks it, so it reads `payload` and published views. */
  onlyIf?: Sql | null;
  /** It waits on the mail server, so it has a queue of its own: a stall there holds up only mail. */
  sendsMail?: boolean;
  /** A person is looking at a spinner, so it has a queue of its own and passes any backlog. */
  isAwaited?: boolean;
  /** It mails or tells another system, or queues work that does. A restore holds its jobs back. */
  reachesOut?: boolean;
  /**
   * Runs as the system, in the transaction that also ends the job, so its changes to the database
   * happen once; anything else that it does may happen twice. An error is retried. A refusal is not.
   */
  run(ctx: Context, payload: Payload, attempt: Attempt): Promise<Outcome | void>;
  /** Runs when the job has failed for good or been cancelled, to put the failure before a person. */
  onGiveUp?(ctx: Context, payload: Payload): Promise<void>;
}

export type Worker = Required<Definition<unknown>>;

export function worker<Payload>(definition: Definition<Payload>): Worker {
  const { kind, on, maxAttempts = 5, onlyIf = null, isAwaited = false } = definition;
  return {
    kind,
    on,
    maxAttempts,
    onlyIf,
    sendsMail: definition.sendsMail ?? false,
    isAwaited,
    reachesOut: definition.reachesOut ?? false,
    run: (ctx, payload, attempt) => definition.run(ctx, on.payload.parse(payload), attempt),
    onGiveUp: async (ctx, payload) => definition.onGiveUp?.(ctx, on.payload.parse(payload)),
  };
}

/** Where a worker's jobs wait, and how many of that queue a process runs at once. */
export function queueOf(subgraph: string, handler?: Worker): { name: string; slots: number } {
  if (handler?.isAwaited) return { name: `${subgraph}_awaited`, slots: 1 };
  if (handler?.sendsMail) return { name: `${subgraph}_mail`, slots: 2 };
  return { name: subgraph, slots: 3 };
}

/** Recurring work. It runs in one process at a time, and outside any transaction. */
export interface Routine {
  name: string;
  everySeconds: number;
  run(ctx: Context): Promise<void>;
}
