import { type Context, DAY, isUuid, LIMITS, sql, type UserError } from '../../kit/index.ts';

export function misscheduled(sendAt: Date | null | undefined): UserError | null {
  const wait = sendAt ? sendAt.getTime() - Date.now() : 1;
  if (wait > 0 && wait <= LIMITS.messageScheduleDays * DAY) return null;

  const message = `Choose a time in the next ${LIMITS.messageScheduleDays} days.`;
  return { path: 'sendAt', code: 'out_of_range', message };
}

export async function colleagueOf(
  ctx: Context,
  id: string,
): Promise<{ name: string; address: string } | undefined> {
  const [colleague] = await ctx.db.query<{ name: string; address: string }>(sql`
    select display_name as name, email as address from identity.shared_user
    where id = ${isUuid(id) ? id : null} and is_active`);
  return colleague;
}

export async function unknownReplyTo(
  ctx: Context,
  id: string | null | undefined,
): Promise<UserError | null> {
  if (id == null || (await colleagueOf(ctx, id))) return null;
  return { path: 'replyToUserId', code: 'not_found', message: 'No such colleague was found.' };
}
