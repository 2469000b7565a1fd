import { type Feature, sql } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { pauseOf } from './breaker.ts';
import { createProvider, deleteProvider, updateProvider } from './edit-providers.ts';
import { providers } from './entities.ts';
import { failureOfTest, testProvider } from './test-provider.ts';

export const providersFeature: Feature<Resolvers> = {
  resources: [providers],

  resolvers: {
    Query: { aiProviders: (_, __, ctx) => providers.list(ctx, { orderBy: sql`lower(name)` }) },
    Mutation: {
      aiProviderCreate: createProvider,
      aiProviderUpdate: updateProvider,
      aiProviderDelete: deleteProvider,
      aiProviderTest: testProvider,
    },
    AiProvider: { hasApiKey: ({ sealedSecret }) => sealedSecret !== null, pausedUntil: pauseOf },
    AiProviderTestPayload: { failure: ({ aiRunId }, _, ctx) => failureOfTest(ctx, aiRunId) },
  },

  constraints: {
    ai_provider_name_is_unique: {
      path: 'name',
      code: 'name_taken',
      message: 'Another provider has this name.',
    },
  },
};
