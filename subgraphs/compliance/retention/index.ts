import { type Feature, referenceValue, sql } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { createRule, deleteRule, updateRule } from './edit-rules.ts';
import { retentionRules } from './entities.ts';
import { dueUnder, preview } from './preview.ts';
import { propose } from './propose.ts';
import { purge } from './purge.ts';

export const retentionFeature: Feature<Resolvers> = {
  resources: [retentionRules],

  resolvers: {
    Query: {
      retentionRules: (_, __, ctx) =>
        retentionRules.list(ctx, { orderBy: sql`covers desc, jurisdiction_key nulls first` }),
      retentionPreview: (_, args, ctx) => preview(ctx, args),
      retentionProposal: (_, __, ctx) => propose(ctx),
    },
    Mutation: {
      retentionRuleCreate: createRule,
      retentionRuleUpdate: updateRule,
      retentionRuleDelete: deleteRule,
      retentionPurge: purge,
    },
    RetentionRule: {
      jurisdiction: ({ jurisdictionKey: key }, _, ctx) =>
        key ? referenceValue(ctx, 'jurisdiction', key) : null,
      dueCount: (rule, _, ctx) => dueUnder(ctx, rule),
    },
    RetentionProposal: { subjects: ({ subjects }) => subjects },
  },

  constraints: {
    one_rule_per_jurisdiction: {
      path: 'jurisdictionKey',
      code: 'rule_exists',
      message: 'This jurisdiction has such a rule already. Change that one.',
    },
  },
};
