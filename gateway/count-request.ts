import type { FastifyReply } from 'fastify';
import { type Allowance, OverLimit, type RateLimits } from '../subgraphs/kit/access/rate-limits.ts';
import { recordThrottling } from '../subgraphs/kit/contracts/clients.ts';
import type { Caller } from '../subgraphs/kit/runtime/caller.ts';
import type { Runtime } from '../subgraphs/kit/runtime/runtime.ts';
import { call } from '../subgraphs/kit/runtime/service.ts';

/** Tokens have a limit of their own, so a runaway script does not lock its owner out of the app. */
export async function countRequest(
  door: Runtime & { rateLimits: RateLimits },
  reply: FastifyReply,
  caller: Caller,
): Promise<void> {
  const { userId } = caller.actor;
  const own = caller.personalTokenId ? 'token_requests' : 'requests';

  try {
    tell(reply, await door.rateLimits.consume(userId ? own : 'public', userId ?? caller.ip ?? ''));
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    tell(reply, error.allowance);

    // Reading that fast may be scraping. Once is enough to show it, and cannot flood the log.
    if (userId && error.isFirst) await call(door, caller, recordThrottling, null);
    throw error;
  }
}

function tell(reply: FastifyReply, { limit, remaining, resetSeconds }: Allowance): void {
  reply.headers({
    'ratelimit-limit': limit,
    'ratelimit-remaining': remaining,
    'ratelimit-reset': resetSeconds,
  });
}
