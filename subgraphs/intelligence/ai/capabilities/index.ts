import { type Feature, sql } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { availabilityOf } from './availability.ts';
import { CAPABILITIES } from './catalogue.ts';
import { createPromptVersion } from './create-prompt-version.ts';
import { capabilities, promptVersions, promptVersionsOf, quotas } from './entities.ts';
import { updateQuota, usageOf } from './quota.ts';
import { setUpCapabilities } from './set-up-capabilities.ts';
import { updateCapability } from './update-capability.ts';

export const capabilitiesFeature: Feature<Resolvers> = {
  resources: [capabilities, promptVersions, quotas],
  onStart: setUpCapabilities,

  resolvers: {
    Query: {
      aiCapabilities: (_, __, ctx) => capabilities.list(ctx, { orderBy: sql`id` }),
      aiQuota: (_, __, ctx) => usageOf(ctx),
    },
    Mutation: {
      aiCapabilityUpdate: updateCapability,
      aiPromptVersionCreate: createPromptVersion,
      aiQuotaUpdate: updateQuota,
    },
    AiCapability: {
      label: ({ key }) => CAPABILITIES[key].label,
      description: ({ key }) => CAPABILITIES[key].description,
      needsModel: ({ key }) => key !== 'assistant',
      availability: ({ key }, _, ctx) => availabilityOf(ctx, key),
      promptVersions: ({ key }, _, ctx) => promptVersionsOf(ctx, key),
    },
    AiQuota: {
      spentThisMonthUsd: async (_, __, ctx) => (await usageOf(ctx)).spentUsd,
      monthEndsAt: async (_, __, ctx) => (await usageOf(ctx)).monthEndsAt,
    },
  },

  constraints: {
    ai_prompt_is_the_capabilitys: {
      path: 'promptVersionId',
      code: 'field_invalid',
      message: 'This prompt belongs to another capability.',
    },
  },
};
