import { auditRead, type Feature } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { reviews, runs } from './entities.ts';
import { explainFailureCode } from './failures.ts';
import { labelOf, listRuns, payloadOf, reviewsOf, runOf } from './queries.ts';
import { reviewRun } from './review-run.ts';

export const runsFeature: Feature<Resolvers> = {
  resources: [runs, reviews],

  resolvers: {
    Query: {
      aiRuns: (_, args, ctx) => listRuns(ctx, args),
      aiRun: (_, { id }, ctx) => runs.load(ctx, id),
    },
    Mutation: { aiRunReview: reviewRun },
    AiRun: {
      capabilityLabel: labelOf,
      failure: ({ failureCode }) => explainFailureCode(failureCode),
      promptVersionNo: async ({ id }, _, ctx) => (await runOf(ctx, id))?.promptVersionNo,
      costUsd: ({ costUsd }) => Number(costUsd),
      reviews: ({ id }, _, ctx) => reviewsOf(ctx, id),

      // Audited by hand, so that the event is in the trail of the candidate whom it shows.
      async payload({ id }, _, ctx) {
        const payload = await payloadOf(ctx, id);
        if (payload) await auditRead(ctx, 'ai_run.payload_viewed', 'AiRun', { ...payload, id });
        return payload;
      },
    },
  },
};
