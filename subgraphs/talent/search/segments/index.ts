import type { Feature } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { segmentRuns, segments } from './entities.ts';
import { listRunCandidates, listSegments, runsOf } from './queries.ts';
import { runLargeSegment, runSegment, sweepSegmentRuns } from './run-segment.ts';
import { deleteSegment, saveSegment } from './save-segment.ts';

export const segmentsFeature: Feature<Resolvers> = {
  resources: [segments, segmentRuns],

  resolvers: {
    Query: {
      segments: (_, __, ctx) => listSegments(ctx),
      segmentRun: (_, { id }, ctx) => segmentRuns.load(ctx, id),
      segmentRunCandidates: (_, args, ctx) => listRunCandidates(ctx, args),
    },
    Mutation: { segmentSave: saveSegment, segmentDelete: deleteSegment, segmentRun: runSegment },

    Segment: {
      isOwn: ({ ownerId }, _, { actor }) => ownerId === actor.userId,
      lastRun: async ({ id }, _, ctx) => (await runsOf(ctx, id))[0],
    },
  },

  workers: [runLargeSegment],
  routines: [sweepSegmentRuns],

  constraints: {
    segment_name_unique: {
      path: 'name',
      code: 'name_taken',
      message: 'You have a segment of this name already.',
    },
  },
};
