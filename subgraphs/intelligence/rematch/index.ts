import { type Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { earlierCandidates } from './earlier-candidates.ts';
import { matches, rematches, sharedPools } from './entities.ts';
import { matchesOf, rematchesOf } from './queries.ts';
import { requestRematch, runRematch } from './rematch-pool.ts';

export const rematchFeature: Feature<Resolvers> = {
  resources: [sharedPools, rematches, matches],
  workers: [runRematch],

  resolvers: {
    Query: {
      earlierCandidates: (_, args, ctx) => earlierCandidates(ctx, args),
      rematch: (_, { id }, ctx) => rematches.load(ctx, id),
    },
    Mutation: { talentPoolRematch: requestRematch },
    TalentPool: {
      rematches: ({ id }, _, ctx) => rematchesOf(ctx, id),
      lastRematchAt: async ({ id }, _, ctx) =>
        (await rematchesOf(ctx, id)).find(({ finishedAt }) => finishedAt)?.finishedAt,
    },
    Rematch: { matches: ({ id }, _, ctx) => matchesOf(ctx, id) },
  },
};
