import { z } from 'zod';
import { procedure } from '../runtime/service.ts';

/** Null unless the token still works and its owner is active. */
export const findPersonalToken = procedure({
  subgraph: 'identity',
  name: 'findPersonalToken',
  input: z.object({ token: z.string() }),
  output: z.object({ id: z.string(), userId: z.string() }).nullable(),
});

/** Writes to the audit log. The facts are kept for ever, so never personal data. */
export const recordNamedQuery = procedure({
  subgraph: 'identity',
  name: 'recordNamedQuery',
  input: z.object({
    action: z.enum(['named_query.ran', 'named_query.finished']),
    facts: z.record(z.string(), z.unknown()),
    denialReason: z.string().optional(),
  }),
  output: z.null(),
});

/** Writes to the audit log that the caller has gone past their limit of requests. */
export const recordThrottling = procedure({
  subgraph: 'compliance',
  name: 'recordThrottling',
  input: z.null(),
  output: z.null(),
});
