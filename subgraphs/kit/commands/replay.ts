import { snakeCase } from '../database/names.ts';
import { sql } from '../database/sql.ts';
import { refuse, type UserError } from '../errors.ts';
import type { Context } from '../runtime/context.ts';

const IN_FLIGHT: UserError = {
  path: null,
  code: 'idempotency_key_in_flight',
  message: 'This request is already being carried out.',
};

/** The lock lets through a request that arrives just as its twin commits; the primary key does not. */
export const REPLAY_CONSTRAINTS = { replay_pkey: IN_FLIGHT };

/**
 * Runs an action once for each key. The record commits with the action's changes, so a refused
 * action leaves none, and its key can be used again.
 */
export async function once<Receipt>(
  ctx: Context,
  key: string,
  input: unknown,
  action: () => Promise<Receipt>,
): Promise<{ receipt: Receipt; isReplay: boolean }> {
  const inputHash = ctx.keys.sign('replay', JSON.stringify(input ?? null));

  // Strangers have no identity, so their keys count only together with their token or form.
  const owner = ctx.actor.userId ?? inputHash;

  const [found] = await ctx.db.query<{
    isFree: boolean;
    inputHash?: string;
    receipt?: Receipt;
  }>(sql`
    select is_free, input_hash, receipt
    from pg_try_advisory_xact_lock(hashtextextended(${`${owner} ${ctx.operation} ${key}`}, 0)) as is_free
    left join platform.replay on (owner, operation, key) = (${owner}, ${ctx.operation}, ${key})`);

  if (found?.receipt) {
    if (found.inputHash === inputHash) return { receipt: found.receipt, isReplay: true };
    refuse(
      'idempotency_key_reused_with_different_body',
      'This key was used for a different request.',
    );
  }
  if (!found?.isFree) refuse(IN_FLIGHT.code, IN_FLIGHT.message);

  const receipt = await action();

  // A command that changed no audited row still leaves a trace.
  const [subject] = ctx.subjects;
  await ctx.db.query(sql`
    with recorded as (
      insert into platform.replay (owner, operation, key, input_hash, receipt)
      values (${owner}, ${ctx.operation}, ${key}, ${inputHash}, ${JSON.stringify(receipt)}))
    select compliance.record_event(
      'request.completed', ${subject && snakeCase(subject.type)}, ${JSON.stringify({ id: subject?.id })})
    where platform.setting('is_audited') is null`);
  return { receipt, isReplay: false };
}
