import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import {
  commandWithSecret,
  DAY,
  LIMITS,
  line,
  refuse,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { PersonalTokenCreateInput } from '../generated.ts';
import { Session } from '../sessions/entities.ts';
import { users } from '../users/entities.ts';
import { PersonalToken, STILL_WORKS } from './entities.ts';

const fields = z.object({
  name: line(100),
  lifetimeDays: z.int().min(1).max(LIMITS.personalTokenDays),
});

/** The prefix lets a secret scanner, or a person, tell what has leaked. */
const newToken = (): string => `tfp_${randomBytes(32).toString('hex')}`;

export const createToken = commandWithSecret(
  newToken,
  async (ctx, input: PersonalTokenCreateInput, token) => {
    // The lock puts this wholly before a deactivation, which then revokes it, or after.
    const { id: userId, isActive } = await users.lock(ctx, userIdOf(ctx), 'userId');
    if (!isActive) refuse('user_deactivated', 'Your access has ended.');

    const [session] = await ctx.db.find(Session, { id: ctx.session?.id ?? null });
    if (session?.method === 'BREAK_GLASS') {
      refuse('ordinary_sign_in_required', 'A token would outlast this emergency session.');
    }

    const working = await ctx.db.query(sql`
      select from identity.personal_token where user_id = ${userId} and ${STILL_WORKS}`);
    if (working.length >= LIMITS.personalTokens) {
      refuse('too_many_tokens', `You have ${LIMITS.personalTokens} tokens. Revoke one first.`);
    }

    const { name, lifetimeDays } = validate(fields, input);
    const { id } = await ctx.db.insert(PersonalToken, {
      userId,
      name,
      tokenHash: ctx.keys.sign('personal-token', token),
      lastCharacters: token.slice(-4),
      copiedById: session?.copiedById,
      expiresAt: new Date(Date.now() + lifetimeDays * DAY),
    });
    return { personalTokenId: id };
  },
);
