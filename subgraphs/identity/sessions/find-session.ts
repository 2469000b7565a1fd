import { findSession, recheckSession } from '../../kit/contracts/sessions.ts';
import { implement, sql } from '../../kit/index.ts';
import type { Caller } from '../../kit/runtime/caller.ts';
import type { SessionRow } from './entities.ts';
import { WITHIN_GRACE } from './rotate-session.ts';
import { isLive, stepUpValidUntil } from './sessions.ts';

type Found = Pick<SessionRow, 'id' | 'userId' | 'authenticatedAt'>;

function sessionOf(found: Found): NonNullable<Caller['session']> {
  const { id, userId } = found;
  return { id, userId, stepUpValidUntil: stepUpValidUntil(found).getTime() };
}

// Activity is noted at most once a minute, so that most requests write nothing here.
export const finding = implement(findSession, async (ctx, { sessionToken, isActivity }) => {
  const hash = ctx.keys.sign('session', sessionToken);

  const [found] = await ctx.db.keepingPlans().query<Found & { isRotationDue: boolean }>(sql`
    with found as (
      select *, rotation = 'SENT' and token_hash = ${hash} as has_arrived
      from identity.open_session
      where ${isLive(ctx)} and (token_hash = ${hash}
        or previous_token_hash = ${hash} and (rotation = 'SENT' or ${WITHIN_GRACE}))
    ), noted as (
      update identity.session
      set last_seen_at = now(), rotation = case
        when session.rotation = 'SENT' and session.token_hash = ${hash} then null
        else session.rotation end
      from found
      where session.id = found.id and ${isActivity}
        and (has_arrived or found.last_seen_at < now() - interval '1 minute')
    )
    select id, user_id, authenticated_at,
      coalesce(case when token_hash = ${hash} then rotation = 'DUE' else not ${WITHIN_GRACE} end, false)
        as is_rotation_due
    from found`);

  return found ? { ...sessionOf(found), isRotationDue: found.isRotationDue } : null;
});

export const rechecking = implement(recheckSession, async (ctx, { id }) => {
  const [found] = await ctx.db.query<Found>(sql`
    select id, user_id, authenticated_at from identity.open_session
    where id = ${id} and ${isLive(ctx)}`);
  return found ? sessionOf(found) : null;
});
