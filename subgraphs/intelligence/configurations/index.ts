import { type Feature, sql } from '../../kit/index.ts';
import { evaluationsOf } from '../fairness/entities.ts';
import { judgeGate } from '../fairness/gate.ts';
import type { Resolvers } from '../generated.ts';
import { activateConfigVersion } from './activate-config-version.ts';
import { assignScoring } from './assign-scoring.ts';
import { createConfigVersion } from './create-config-version.ts';
import { createConfig } from './create-config.ts';
import { configVersions, scoringConfigs } from './entities.ts';
import { activationsOf, assignmentOf, stateOf, versionsOf } from './queries.ts';
import { setUpDefault } from './set-up-default.ts';

export const configurationsFeature: Feature<Resolvers> = {
  resources: [scoringConfigs, configVersions],
  onStart: setUpDefault,

  resolvers: {
    Query: {
      scoringConfigs: (_, args, ctx) =>
        scoringConfigs.page(ctx, args, { sort: { by: [sql`not is_default`, sql`lower(name)`] } }),
      scoringConfig: (_, { id }, ctx) => scoringConfigs.load(ctx, id),
      scoringConfigVersion: (_, { id }, ctx) => configVersions.load(ctx, id),
    },
    Mutation: {
      scoringConfigCreate: createConfig,
      scoringConfigVersionCreate: createConfigVersion,
      scoringConfigVersionActivate: activateConfigVersion,
      jobAssignScoring: assignScoring,
    },
    Job: { scoringAssignment: (job, _, ctx) => assignmentOf(ctx, job.id) },
    ScoringConfig: { versions: (config, _, ctx) => versionsOf(ctx, config.id) },
    ScoringConfigVersion: {
      state: (version, _, ctx) => stateOf(ctx, version),
      algorithmKey: ({ settings }) => settings.algorithmKey,
      aggregationMethod: ({ settings }) => settings.aggregationMethod,
      criteria: ({ settings }) => settings.criteria,
      bandThresholds: ({ settings }) => settings.bandThresholds,
      hyperparameters: ({ settings }) => settings.hyperparameters,
      activations: (version, _, ctx) => activationsOf(ctx, version.id),
      async activationBlocker({ id, versionNo }, _, ctx) {
        const gate = judgeGate(versionNo, await evaluationsOf(ctx, id));
        return 'blocker' in gate ? gate.blocker : null;
      },
    },
  },

  constraints: {
    scoring_config_name_is_unique: {
      path: 'name',
      code: 'name_taken',
      message: 'Another configuration has this name.',
    },
    scoring_assignments_do_not_overlap: {
      path: null,
      code: 'scoring_assignment_overlap',
      message: 'This job is bound to another configuration for that time.',
    },
  },
};
