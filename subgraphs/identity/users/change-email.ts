import { z } from 'zod';
import { command, emailAddress, refuse, sql, validate } from '../../kit/index.ts';
import type { UserChangeEmailInput } from '../generated.ts';
import { spendLinks } from '../links/links.ts';
import { endSessions } from '../sessions/sessions.ts';
import { revokeTokens } from '../tokens/revoke-tokens.ts';
import { User, users } from './entities.ts';
import { requireStandingFor } from './may-stand-for.ts';
import { profileProblems } from './profile.ts';

const fields = z.object({ email: emailAddress });

export const changeEmail = command(async (ctx, input: UserChangeEmailInput) => {
  const { id, isActive } = await users.lock(ctx, input.userId, 'userId', input.expectedVersion);
  if (!isActive) refuse('user_deactivated', 'Reactivate this person first.');
  await requireStandingFor(ctx, id);
  const { email } = validate(fields, input, ...(await profileProblems(ctx, input)));

  await ctx.db.update(User, { id }, { email });

  // Whatever the old address opened is closed.
  await spendLinks(ctx, id);
  await revokeTokens(ctx, sql`user_id = ${id}`);
  await ctx.db.query(sql`delete from identity.sso_account where user_id = ${id}`);
  const others = sql`user_id = ${id} and id is distinct from ${ctx.session?.id}`;
  await endSessions(ctx, 'address_changed', others);
  return { userId: id };
});
