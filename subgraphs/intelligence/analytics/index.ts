import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { answer } from './answer.ts';
import { refreshAnalytics } from './counting/refresh.ts';
import { describeMetrics } from './describe.ts';

export const analyticsFeature: Feature<Resolvers> = {
  resolvers: {
    Query: {
      metric: (_, question, ctx) => answer(ctx, question),
      aiUsageMetric: (_, question, ctx) => answer(ctx, { ...question, key: 'AI_USAGE' }),
      metricCatalogue: (_, __, ctx) => describeMetrics(ctx),
    },
  },
  routines: [refreshAnalytics],
};
