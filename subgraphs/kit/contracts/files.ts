import { z } from 'zod';
import { procedure } from '../runtime/service.ts';

/** Screens a file and stores it. Its id is then the caller's to use, for a day. */
export const storeUpload = procedure({
  subgraph: 'talent',
  name: 'storeUpload',
  input: z.object({
    filename: z.string(),
    base64: z.string(),
    isForImport: z.boolean().optional(),
  }),
  output: z.union([
    z.object({ ok: z.literal(true), id: z.string() }),
    z.object({ ok: z.literal(false), code: z.string(), message: z.string() }),
  ]),
});

export const documentOpening = z.object({ documentId: z.string(), purpose: z.string().optional() });

/** Checks and audits a download, and gives its short-lived path. */
export const documentLink = procedure({
  subgraph: 'talent',
  name: 'documentLink',
  input: documentOpening,
  output: z.string(),
});

/** Checks and audits a look at a document's first page, and gives its PNG, or the job that draws it. */
export const documentPreview = procedure({
  subgraph: 'talent',
  name: 'documentPreview',
  input: documentOpening,
  output: z.object({ base64: z.string(), asyncJobId: z.string() }).partial(),
});

/** Screens and stores what the holder of a link sends. Check the link first, and claim the file after. */
export const storeCandidateFile = procedure({
  subgraph: 'talent',
  name: 'storeCandidateFile',
  input: z.object({ filename: z.string(), base64: z.string() }),
  output: z.object({ fileId: z.string() }),
});
