import { type Feature, moneyOf, referenceValue } from '../../kit/index.ts';
import { applicationsOf } from '../applications/queries.ts';
import { documentsOf } from '../documents/queries.ts';
import type { Resolvers } from '../generated.ts';
import { ADDRESS_TAKEN, NO_CONTACT_CHANNEL } from './create-candidate.ts';
import { candidates } from './entities.ts';
import {
  findCandidate,
  listCandidates,
  retentionOf,
  sourceOf,
  STATUSES,
  statusHistoryOf,
} from './queries.ts';
import { removeCandidate, restoreCandidate } from './remove-candidate.ts';
import { setStatus } from './set-status.ts';
import { updateCandidate } from './update-candidate.ts';

export const candidatesFeature: Feature<Resolvers> = {
  resources: [candidates],

  resolvers: {
    Query: {
      candidate: (_, args, ctx) => findCandidate(ctx, args),
      candidates: (_, args, ctx) => listCandidates(ctx, args),
    },
    Mutation: {
      candidateUpdate: updateCandidate,
      candidateSetStatus: setStatus,
      candidateRemove: removeCandidate,
      candidateRestore: restoreCandidate,
    },
    Candidate: {
      status: ({ statusKey }) => STATUSES[statusKey],
      statusHistory: ({ id }, _, ctx) => statusHistoryOf(ctx, id),
      educationLevel: ({ educationLevelKey: key }, _, ctx) =>
        key ? referenceValue(ctx, 'education_level', key) : null,
      origins: ({ origins }) =>
        Object.entries(origins).map(([field, origin]) => ({ field, ...origin })),
      expectedSalary: (row) => moneyOf(row.expectedSalaryAmount, row.expectedSalaryCurrencyCode),
      currentSalary: (row) => moneyOf(row.currentSalaryAmount, row.currentSalaryCurrencyCode),
      source: (row, _, ctx) => sourceOf(ctx, row),
      retentionDueOn: async ({ id }, _, ctx) => (await retentionOf(ctx, id))?.dueOn,
      applicationCount: async ({ id }, _, ctx) => (await applicationsOf(ctx, id)).length,
      activeApplicationCount: async ({ id }, _, ctx) =>
        (await applicationsOf(ctx, id)).filter(({ isActive }) => isActive).length,
      latestApplication: async ({ id }, _, ctx) => (await applicationsOf(ctx, id))[0],
      documentCount: async ({ id }, _, ctx) => (await documentsOf(ctx, id)).length,
    },
    CandidateStatusInterval: { status: ({ value }) => STATUSES[value] ?? 'ACTIVE' },
  },

  constraints: {
    one_candidate_per_address: ADDRESS_TAKEN,
    contact_channel_required: NO_CONTACT_CHANNEL,
    candidate_location_exists: {
      path: 'locationId',
      code: 'unknown_reference',
      message: 'Choose one of the listed values.',
    },
    candidate_is_removed: {
      path: null,
      code: 'candidate_is_removed',
      message: 'This candidate has been removed. Restore them first.',
    },
  },
};
