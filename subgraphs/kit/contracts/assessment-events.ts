import { z } from 'zod';
import { event } from '../background/worker.ts';

const about = z.object({ assessmentId: z.string(), applicationId: z.string() });

/** The candidate has submitted, and not every section marks itself. */
export const assessmentNeedsGrading = event('assessment.needs_grading', about);

/** It never says how a test went. `userId` is whoever graded or cancelled it, if a person did. */
export const assessmentEnded = event(
  'assessment.ended',
  about.extend({
    status: z.enum(['GRADED', 'EXPIRED', 'CANCELLED']),
    userId: z.string().nullable(),
  }),
);
