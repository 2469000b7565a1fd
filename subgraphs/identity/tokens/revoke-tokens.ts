import { accessChanged } from '../../kit/contracts/people-events.ts';
import { command, type Context, refuse, type Sql, sql, worker } from '../../kit/index.ts';
import type { PersonalTokenRevokeInput } from '../generated.ts';
import { mayStandFor } from '../users/may-stand-for.ts';
import { personalTokens, stateOf, STILL_WORKS } from './entities.ts';

export async function revokeTokens(ctx: Context, which: Sql): Promise<void> {
  await ctx.db.query(sql`
    update identity.personal_token set revoked_at = now() where ${STILL_WORKS} and ${which}`);
}

export const revokeToken = command(async (ctx, input: PersonalTokenRevokeInput) => {
  const token = await personalTokens.lock(ctx, input.personalTokenId, 'personalTokenId');
  if (stateOf(token) !== 'ACTIVE') refuse('token_ended', 'This token has ended already.');

  await revokeTokens(ctx, sql`id = ${token.id}`);
  return { personalTokenId: token.id };
});

/** Whoever copied an invitation may be the one who used it, and who holds the token. */
export const revokeWhenInviterIsOutranked = worker({
  kind: 'revoke_outranking_tokens',
  on: accessChanged,

  async run(ctx, { userId }) {
    const copied = await ctx.db.query<{ id: string; copiedById: string }>(sql`
      select id, copied_by_id from identity.personal_token
      where user_id = ${userId} and copied_by_id is not null and ${STILL_WORKS}`);

    for (const { id, copiedById } of copied) {
      if (!(await mayStandFor(ctx, copiedById, userId))) await revokeTokens(ctx, sql`id = ${id}`);
    }
  },
});
