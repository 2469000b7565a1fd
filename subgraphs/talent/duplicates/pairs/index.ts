import type { Feature } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { detectOnArrival } from './detect-on-arrival.ts';
import { duplicatePairs } from './entities.ts';
import { listPairs, signalsOf } from './queries.ts';
import { pairColliding } from './raise-collision.ts';
import { confirmDistinct, confirmDuplicate, reopenPair } from './review-pair.ts';
import { scan, startScan } from './scan.ts';

export const pairsFeature: Feature<Resolvers> = {
  resources: [duplicatePairs],

  resolvers: {
    Query: {
      duplicatePair: (_, { id }, ctx) => duplicatePairs.load(ctx, id),
      duplicatePairs: (_, args, ctx) => listPairs(ctx, args),
    },
    Mutation: {
      duplicatePairConfirmDistinct: confirmDistinct,
      duplicatePairConfirmDuplicate: confirmDuplicate,
      duplicatePairReopen: reopenPair,
      duplicateScanStart: startScan,
    },
    DuplicatePair: { signals: (pair, _, ctx) => signalsOf(ctx, pair) },
  },

  workers: [detectOnArrival, pairColliding, scan],
};
