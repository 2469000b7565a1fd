// What a role assignment and an access grant share: a role, in a scope, for a time.
import { z } from 'zod';
import { accessChanged, termRevoked } from '../../kit/contracts/people-events.ts';
import {
  announce,
  because,
  column,
  type Context,
  created,
  emit,
  isUuid,
  optionalText,
  refuse,
  type Sql,
  sql,
  userIdOf,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { ScopeType, TermState } from '../generated.ts';

export const term = {
  ...created,
  userId: column.uuid(),
  roleId: column.uuid(),
  scopeType: column.text().$type<ScopeType>(),
  scopeId: column.uuid().nullable(),
  validFrom: column.datetime().defaultRaw('now()'),
  validTo: column.datetime().nullable(),
  assignedById: column.uuid().nullable(),
  reason: column.text().nullable(),
  revokedById: column.uuid().nullable(),
  revokeReason: column.text().nullable(),
};

interface Term {
  id: string;
  userId: string;
  validFrom: Date;
  validTo: Date | null;
  revokedById: string | null;
}

export const NOT_ENDED = sql`revoked_by_id is null and coalesce(valid_to > statement_timestamp(), true)`;

export function stateOf({ validFrom, validTo, revokedById }: Term): TermState {
  const now = new Date();
  if (revokedById) return 'REVOKED';
  if (validTo && validTo <= now) return 'EXPIRED';
  return validFrom > now ? 'SCHEDULED' : 'CURRENT';
}

/** For `validate`. */
export async function inactivePerson({ db }: Context, userId: string): Promise<UserError | null> {
  const active = await db.query(sql`
    select where identity.hold_active_user(${isUuid(userId) ? userId : null})`);
  const message = 'Choose an active colleague.';
  return active.length > 0 ? null : { path: 'userId', code: 'not_found', message };
}

/** With `from`, for access that only begins then. */
export async function announceAccess(ctx: Context, userId: string, from?: Date): Promise<void> {
  announce(ctx, 'access', userId);
  await emit(ctx, accessChanged, { userId }, { runAt: from });
}

const revocation = z.object({ reason: optionalText(500) });

/** One that has not begun ends at its start. */
export async function revoke(ctx: Context, table: Sql, held: Term, input: object): Promise<void> {
  if (['REVOKED', 'EXPIRED'].includes(stateOf(held))) {
    refuse('already_ended', 'This has ended already.');
  }

  const { reason } = validate(revocation, input);
  await because(ctx, reason);
  await ctx.db.query(sql`
    update ${table}
    set valid_to = least(valid_to, greatest(valid_from, clock_timestamp())),
      revoked_by_id = ${userIdOf(ctx)}, revoke_reason = ${reason}
    where id = ${held.id}`);

  await announceAccess(ctx, held.userId);
  await emit(ctx, termRevoked, { termId: held.id });
}
