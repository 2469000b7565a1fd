import { z } from 'zod';
import { procedure } from '../runtime/service.ts';

const place = z.object({ token: z.string(), position: z.number() });

/** Throws unless the link may add a file to that section. Ask before reading the file. */
export const admitAssessmentFile = procedure({
  subgraph: 'hiring',
  name: 'admitAssessmentFile',
  input: place,
  output: z.null(),
});

/** Makes a screened file part of an answer. */
export const addAssessmentFile = procedure({
  subgraph: 'hiring',
  name: 'addAssessmentFile',
  input: place.extend({ fileId: z.string() }),
  output: z.null(),
});

/** Checks and audits a download, and gives its short-lived path. */
export const assessmentFileLink = procedure({
  subgraph: 'hiring',
  name: 'assessmentFileLink',
  input: z.object({ id: z.string() }),
  output: z.string(),
});

/** Checks a provider's signature and report, and queues the result. */
export const receiveAssessmentResult = procedure({
  subgraph: 'hiring',
  name: 'receiveAssessmentResult',
  input: z.object({
    providerKey: z.string(),
    id: z.string(),
    timestamp: z.number(),
    signature: z.string(),
    body: z.string(),
  }),
  output: z.object({ isNew: z.boolean(), asyncJobId: z.string().nullish() }),
});
