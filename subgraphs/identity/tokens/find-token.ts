import { findPersonalToken } from '../../kit/contracts/clients.ts';
import { implement, sql } from '../../kit/index.ts';
import { STILL_WORKS } from './entities.ts';

// Use is noted at most once a minute, so that most requests write nothing here.
export const findingToken = implement(findPersonalToken, async (ctx, { token }) => {
  const [found] = await ctx.db.query<{ id: string; userId: string }>(sql`
    with found as (
      select id, user_id, last_used_at from identity.personal_token
      where token_hash = ${ctx.keys.sign('personal-token', token)} and ${STILL_WORKS}
        and user_id in (select id from identity.app_user where is_active)
    ), noted as (
      update identity.personal_token set last_used_at = now() from found
      where personal_token.id = found.id
        and coalesce(found.last_used_at < now() - interval '1 minute', true)
    )
    select id, user_id from found`);

  return found ?? null;
});
