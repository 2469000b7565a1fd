import { z } from 'zod';
import { event } from '../background/worker.ts';

/** A person's roles or grants have changed. Their sessions get new tokens. */
export const accessChanged = event('user.access_changed', z.object({ userId: z.string() }));

/** `handOverToId` is the active colleague who takes over their work, if one was named. */
export const userDeactivated = event(
  'user.deactivated',
  z.object({ userId: z.string(), handOverToId: z.string().nullable() }),
);

/** A role assignment or an access grant was ended early. */
export const termRevoked = event('term.revoked', z.object({ termId: z.string() }));
