import { z } from 'zod';
import { findArrivals } from '../../../kit/contracts/erasure.ts';
import { call, event, sql, worker } from '../../../kit/index.ts';
import { eraseSubject } from '../../erasure/erase-subject.ts';
import { ArrivalPurge } from './entities.ts';

export const arrivalPurgeStarted = event(
  'arrival_purge.started',
  z.object({ purgeId: z.string() }),
);

export const purgeArrivals = worker({
  kind: 'arrival_purge',
  on: arrivalPurgeStarted,

  async run(ctx, { purgeId: id }) {
    const [purge] = await ctx.db.find(ArrivalPurge, { id });
    if (!purge || purge.completedAt) return;

    // What an earlier attempt began is finished. What has ceased to be due is left alone.
    const chosen = await ctx.db.query<{ id: string }>(sql`
      select id from talent.unfiled_arrival where id = any(${purge.intakeIds}) and is_erased
      union select id from compliance.arrivals_due() where id = any(${purge.intakeIds})`);
    const intakeIds = chosen.map((arrival) => arrival.id);

    const { receipt } = await eraseSubject(ctx, id, () =>
      call(ctx, ctx, findArrivals, { intakeIds }),
    );
    await ctx.db.update(
      ArrivalPurge,
      { id },
      { receipt, erasedCount: intakeIds.length, completedAt: new Date() },
    );
  },
});
