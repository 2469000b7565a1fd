import type { Feature } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { assignIntake, assignIntakes, tellAssignee } from './assign-intakes.ts';
import { claimIntake, releaseIntake } from './claim-intake.ts';
import { countInbox, listInbox } from './queries.ts';
import { snoozeIntake } from './snooze-intake.ts';
import { suggestionsFor } from './suggestions.ts';
import { ageHoursOf, claimantOf, ifAhead, slaRiskOf } from './timing.ts';

export const inboxFeature: Feature<Resolvers> = {
  resolvers: {
    Query: {
      inbox: (_, args, ctx) => listInbox(ctx, args),
      inboxCounts: (_, { jobId }, ctx) => countInbox(ctx, jobId),
    },
    Mutation: {
      intakeClaim: claimIntake,
      intakeRelease: releaseIntake,
      intakeSnooze: snoozeIntake,
      intakeAssign: assignIntake,
      intakeBulkAssign: assignIntakes,
    },
    Intake: {
      claimedBy(intake) {
        const id = claimantOf(intake);
        return id ? { id } : null;
      },
      claimExpiresAt: (intake) => ifAhead(intake.claimExpiresAt),
      snoozedUntil: (intake) => ifAhead(intake.snoozedUntil),
      ageHours: ageHoursOf,
      slaRisk: slaRiskOf,
      suggestedActions: (intake, _, ctx) => suggestionsFor(ctx, intake),
    },
  },

  workers: [tellAssignee],
};
