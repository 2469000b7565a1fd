import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { grant } from '../access/grants.ts';
import { ALL_PERMISSIONS } from '../access/permissions.ts';
import { ApiError, unauthenticated } from '../errors.ts';

const actor = z.object({
  /** Only `user` is a person. A stranger on a public page is an `integration`. */
  kind: z.enum(['user', 'system', 'integration', 'ai_agent']),
  userId: z.string().nullable(),
  onBehalfOfUserId: z.string().nullish(),
});

export const session = z.object({
  id: z.string(),
  userId: z.string(),
  /** Until when the last proof of identity is fresh enough for `@stepUp`, in epoch milliseconds. */
  stepUpValidUntil: z.number(),
});

/** Who is asking, and what they may do. It is all that crosses from the gateway to a subgraph. */
export const caller = z.object({
  requestId: z.string(),
  parentRequestId: z.string().nullish(),
  source: z.enum(['web', 'worker', 'integration_adapter', 'admin', 'assistant']),
  actor,
  session: session.nullish(),
  /** In place of a session. Such a caller only reads. */
  personalTokenId: z.string().nullish(),
  grants: z.array(grant),
  ip: z.string().nullish(),
  userAgent: z.string().nullish(),
});

export type Caller = z.infer<typeof caller>;

/** The product itself at work: it sees every row, and the database knows that it is no person. */
export function systemCaller(source: Caller['source'], onBehalfOfUserId?: string | null): Caller {
  return {
    requestId: randomUUID(),
    source,
    actor: { kind: 'system', userId: null, onBehalfOfUserId },
    grants: [{ permissions: ALL_PERMISSIONS, scopeIds: null }],
  };
}

export function userIdOf({ actor: { userId } }: Caller): string {
  if (!userId) throw unauthenticated();
  return userId;
}

/** What `@stepUp` does, for a command that needs it only with some inputs. */
export function requireStepUp(from: Caller): void {
  if ((from.session?.stepUpValidUntil ?? 0) >= Date.now()) return;

  throw new ApiError('permission_error', 'step_up_required', 'Confirm that it is you to continue.');
}
