import { grantsOfUser } from '../contracts/access.ts';
import type { Context } from '../runtime/context.ts';
import { call } from '../runtime/service.ts';

/** For reading only: what background work gives to someone is what they may see in the app now. */
export async function asPerson(ctx: Context, userId: string): Promise<Context> {
  const grants = await call(ctx, ctx, grantsOfUser, { userId });
  return { ...ctx, actor: { kind: 'user', userId }, grants, cache: {} };
}
