import { z } from 'zod';
import { procedure } from '../runtime/service.ts';

/**
 * The candidates worth scoring for a job that they have not applied to, the likeliest first: those
 * whose scores the caller may see, and who may be approached and scored.
 */
export const shortlistForJob = procedure({
  subgraph: 'talent',
  name: 'shortlistForJob',
  input: z.object({
    jobId: z.string(),
    /** Any member may be listed. Without a pool, only those whose CV has one of the terms. */
    talentPoolId: z.string().nullable(),
    /** What the job asks for, each with the words that would show it. */
    terms: z.array(z.object({ names: z.array(z.string()), weight: z.number() })),
    count: z.number(),
  }),
  output: z.object({ candidateIds: z.array(z.string()), isCutShort: z.boolean() }),
});
