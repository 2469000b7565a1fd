import { type Feature, referenceValue, sql } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { arrivalPurges } from './entities.ts';
import { proposeArrivals } from './propose.ts';
import { purgeArrivals } from './purge-arrivals.ts';
import { startPurge } from './start-purge.ts';

export const arrivalRetentionFeature: Feature<Resolvers> = {
  resources: [arrivalPurges],

  resolvers: {
    Query: {
      arrivalProposal: (_, __, ctx) => proposeArrivals(ctx),
      recentArrivalPurges: (_, __, ctx) =>
        arrivalPurges.list(ctx, { orderBy: sql`id desc limit 20` }),
    },
    Mutation: { arrivalPurgeStart: startPurge },
    DueArrival: {
      source: ({ sourceKey }, _, ctx) => referenceValue(ctx, 'source_channel', sourceKey),
    },
  },

  workers: [purgeArrivals],
};
