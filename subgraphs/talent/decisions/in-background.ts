import { z } from 'zod';
import {
  ApiError,
  asPerson,
  type Context,
  emit,
  event,
  holds,
  type Permission,
  refuse,
  sql,
  userIdOf,
  worker,
} from '../../kit/index.ts';

interface Definition<Input> {
  kind: string;
  /** Checks all that the mutation did once more, since anything may have changed while it waited. */
  carryOut(ctx: Context, input: Input, decisionId: string): Promise<void>;
}

interface Pending<Input> {
  decidedById: string;
  operation: string;
  permission: Permission;
  input: Input;
}

interface Background<Input> {
  /** For a command that has checked its input. `candidateIds` are whom it is about, for erasure. */
  queue(
    ctx: Context,
    input: Input,
    candidateIds: string[],
  ): Promise<{ decisionId: string | undefined; asyncJobId: string | undefined }>;
  worker: ReturnType<typeof worker>;
}

/** A decision that a job carries out in the name of the person who made it, and with their access. */
export function inBackground<Input>({ kind, carryOut }: Definition<Input>): Background<Input> {
  const decided = event(`${kind}.decided`, z.object({ decisionId: z.string() }));

  async function forget({ db }: Context, { decisionId }: { decisionId: string }): Promise<void> {
    await db.query(sql`delete from talent.pending_decision where id = ${decisionId}`);
  }

  return {
    async queue(ctx, input, candidateIds) {
      const [pending] = await ctx.db.query<{ decisionId: string }>(sql`
        insert into talent.pending_decision (decided_by_id, operation, permission, input, candidate_ids)
        values (${userIdOf(ctx)}, ${ctx.operation}, ${ctx.permission}, ${JSON.stringify(input)}, ${candidateIds})
        returning id as decision_id`);

      const queued = pending && (await emit(ctx, decided, pending));
      return { decisionId: pending?.decisionId, asyncJobId: queued?.[kind] };
    },

    worker: worker({
      kind,
      on: decided,
      onGiveUp: forget,

      async run(ctx, { decisionId }) {
        const [pending] = await ctx.db.query<Pending<Input>>(sql`
          select * from talent.pending_decision where id = ${decisionId}`);
        if (!pending) refuse('decision_expired', 'This is no longer waiting. Do it again.');

        await carryOut(await asDecider(ctx, pending), pending.input, decisionId).catch(asRefusal);
        await ctx.db.query(sql`select set_config('app.change_reason', '', true)`);
        await forget(ctx, { decisionId });
      },
    }),
  };
}

async function asDecider(ctx: Context, pending: Pending<unknown>): Promise<Context> {
  const { decidedById, operation, permission } = pending;
  const person = await asPerson(ctx, decidedById);
  if (!holds(person, permission)) refuse('permission_denied', 'You may no longer do this.');

  await ctx.db.query(sql`
    select set_config('app.actor_kind', 'user', true), set_config('app.actor_user_id', ${decidedById}, true),
      set_config('app.on_behalf_of_user_id', '', true), set_config('app.operation', ${operation}, true)`);
  return { ...person, operation, permission };
}

/** Trying again would not bring a permission back. */
function asRefusal(error: unknown): never {
  if (error instanceof ApiError && error.type === 'permission_error') {
    refuse(error.code, error.message);
  }
  throw error;
}
