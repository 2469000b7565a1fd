import { z } from 'zod';
import { command, LIMITS, refuse, validate } from '../../kit/index.ts';
import type { SignInPolicyUpdateInput } from '../generated.ts';
import { endLapsedSessions } from './end-sessions.ts';
import { SignInPolicy, signInPolicy } from './entities.ts';

const minutes = z
  .int()
  .min(5)
  .max(30 * 24 * 60);

const domain = z
  .string()
  .trim()
  .toLowerCase()
  .transform((text) => text.replace(/^@/, ''))
  .pipe(z.string().regex(z.regexes.domain, 'Write a domain such as example.com.'));

const fields = z
  .object({
    idleMinutes: minutes,
    absoluteMinutes: minutes,
    allowedDomains: z.array(domain).max(LIMITS.allowedDomains),
  })
  .refine(({ idleMinutes, absoluteMinutes }) => idleMinutes <= absoluteMinutes, {
    path: ['idleMinutes'],
    error: 'This cannot be longer than a session lasts.',
    params: { code: 'out_of_range' },
  });

export const updateSignInPolicy = command(async (ctx, input: SignInPolicyUpdateInput) => {
  const { id } = await signInPolicy(ctx);
  const changes = validate(fields, input);

  await endLapsedSessions(ctx);
  const updated = await ctx.db.update(
    SignInPolicy,
    { id, version: input.expectedVersion },
    changes,
  );
  if (updated.length === 0) {
    refuse('stale_resource', 'Someone has changed these settings meanwhile.', 'expectedVersion');
  }
  return {};
});
