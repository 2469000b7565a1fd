import type { Feature } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { candidateMerges } from './entities.ts';
import { mergeCandidates, merges } from './merge-candidates.ts';
import { mergedRecordsOf, suppressedContactsOf } from './merged-records.ts';
import { CANDIDATE_ERASED, previewMerge } from './plan-merge.ts';
import { previewReversal } from './plan-reversal.ts';
import { hindranceOf, listMerges, operationsOf, partyOf, subjectOf } from './queries.ts';
import { reversals, reverseMerge } from './reverse-merge.ts';
import { checkAfterMerge, operationCountOf } from './settle.ts';

export const mergesFeature: Feature<Resolvers> = {
  resources: [candidateMerges],

  resolvers: {
    Query: {
      candidateMerge: (_, { id }, ctx) => candidateMerges.load(ctx, id),
      candidateMerges: (_, args, ctx) => listMerges(ctx, args),
      candidateMergePreview: (_, args, ctx) => previewMerge(ctx, args),
      candidateMergeReversalPreview: (_, { id }, ctx) => previewReversal(ctx, id),
    },
    Mutation: { candidateMerge: mergeCandidates, candidateMergeReverse: reverseMerge },
    Candidate: {
      mergedRecords: ({ id }, _, ctx) => mergedRecordsOf(ctx, id),
      suppressedContacts: ({ id }, _, ctx) => suppressedContactsOf(ctx, id),
    },
    CandidateMerge: {
      survivingCandidate: (merge, _, ctx) => partyOf(ctx, merge.survivingCandidateId),
      mergedCandidate: (merge, _, ctx) => partyOf(ctx, merge.mergedCandidateId),
      operationCount: operationCountOf,
      operationsSummary: (merge) => merge.operationCounts,
      operations: async ({ id }, _, ctx) =>
        (await operationsOf(ctx, id)).map((operation) => ({
          kind: operation.kind,
          subject: subjectOf(operation),
          targetId: operation.rowKey,
          previousValue: JSON.stringify(operation.previous),
        })),
      isReversible: async ({ id }, _, ctx) => !(await hindranceOf(ctx, id))?.reason,
      reversalBlockedReason: async ({ id }, _, ctx) => (await hindranceOf(ctx, id))?.reason,
      async blockingMerge({ id }, _, ctx) {
        const laterId = (await hindranceOf(ctx, id))?.blockingMergeId;
        return laterId ? candidateMerges.load(ctx, laterId) : null;
      },
    },
  },

  workers: [merges.worker, reversals.worker, checkAfterMerge],

  constraints: {
    candidate_erased: CANDIDATE_ERASED,
    only_a_person_merges: {
      path: null,
      code: 'merge_requires_human_actor',
      message: 'Only a person can merge candidates, or reverse a merge.',
    },
  },
};
