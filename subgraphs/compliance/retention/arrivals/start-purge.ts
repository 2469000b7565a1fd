import { z } from 'zod';
import {
  command,
  emit,
  isUuid,
  LIMITS,
  refuse,
  sql,
  takeTurns,
  userIdOf,
  validate,
} from '../../../kit/index.ts';
import type { ArrivalPurgeStartInput } from '../../generated.ts';
import { ArrivalPurge } from './entities.ts';
import { PROPOSED } from './propose.ts';
import { arrivalPurgeStarted } from './purge-arrivals.ts';

const fields = z.object({ intakeIds: z.array(z.string()).min(1).max(LIMITS.purgeAtOnce) });

/** It takes the arrivals that its starter saw, never "all that are due by now". */
export const startPurge = command(async (ctx, input: ArrivalPurgeStartInput) => {
  const { intakeIds: named } = validate(fields, input);

  // Two purges of one arrival take turns, so that the second finds it under way.
  await takeTurns(ctx, 'arrival purge');
  const due = await ctx.db.query<{ id: string }>(sql`
    select id from ${PROPOSED} where id = any(${named.filter(isUuid)})`);
  const intakeIds = due.map(({ id }) => id);

  const stray = named.findIndex((id) => !intakeIds.includes(id));
  if (stray >= 0)
    refuse('not_due', 'One of these arrivals is not due for erasure.', `intakeIds[${stray}]`);

  const { id } = await ctx.db.insert(ArrivalPurge, { intakeIds, requestedById: userIdOf(ctx) });
  const { arrival_purge: asyncJobId } = await emit(ctx, arrivalPurgeStarted, { purgeId: id });
  await ctx.db.update(ArrivalPurge, { id }, { asyncJobId });
  return { arrivalPurgeId: id, asyncJobId };
});
