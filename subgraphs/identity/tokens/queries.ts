import { type Context, type Page, sql, userIdOf } from '../../kit/index.ts';
import type { QueryPersonalTokensArgs } from '../generated.ts';
import { type PersonalTokenRow, personalTokens, STILL_WORKS } from './entities.ts';

export function ownTokens(ctx: Context): Promise<PersonalTokenRow[]> {
  return personalTokens.list(ctx, {
    where: [
      sql`user_id = ${userIdOf(ctx)}`,
      sql`least(revoked_at, expires_at) > now() - interval '30 days'`,
    ],
    orderBy: sql`${STILL_WORKS} desc, id desc limit 100`,
  });
}

export function listTokens(
  ctx: Context,
  args: QueryPersonalTokensArgs,
): Promise<Page<PersonalTokenRow>> {
  return personalTokens.page(ctx, args, {
    where: [STILL_WORKS],
    sort: { by: [], descending: true },
  });
}
