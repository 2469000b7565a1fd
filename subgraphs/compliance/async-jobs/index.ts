import { asyncJobs, type Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { labelOf } from './labels.ts';
import { listJobs, referenceCodeOf } from './queries.ts';
import { resultUrlOf } from './result-pages.ts';
import { cancelJob, maySteer, RETRYABLE, retryJob } from './steer-job.ts';
import { sweepPlatform } from './sweep-platform.ts';

export const asyncJobsFeature: Feature<Resolvers> = {
  resolvers: {
    Query: {
      asyncJob: (_, { id }, ctx) => asyncJobs.load(ctx, id),
      asyncJobs: (_, args, ctx) => listJobs(ctx, args),
    },
    Mutation: { asyncJobCancel: cancelJob, asyncJobRetry: retryJob },
    AsyncJob: {
      label: (job) => labelOf(job.kind),
      referenceCode: (job, _, ctx) => referenceCodeOf(ctx, job),
      resultUrl: resultUrlOf,
      isFinished: (job) => job.finishedAt !== null,
      viewerCanCancel: (job, _, ctx) => job.status === 'QUEUED' && maySteer(ctx, job),
      viewerCanRetry: (job, _, ctx) => RETRYABLE.includes(job.status) && maySteer(ctx, job),
    },
    AsyncJobProgress: {
      percent: ({ done, total }) => (total > 0 ? Math.round((1000 * done) / total) / 10 : 100),
    },
  },
  routines: [sweepPlatform],
};
