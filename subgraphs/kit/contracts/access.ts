import { z } from 'zod';
import { grant } from '../access/grants.ts';
import { procedure } from '../runtime/service.ts';

export const grantsOfUser = procedure({
  subgraph: 'policy',
  name: 'grantsOfUser',
  input: z.object({ userId: z.string() }),
  output: z.array(grant),
});

/** Those that they have now, and those that are dated to begin later. */
export const grantsAheadOfUser = procedure({
  subgraph: 'policy',
  name: 'grantsAheadOfUser',
  input: z.object({ userId: z.string() }),
  output: z.array(grant),
});

/** The ids of the active people who hold a permission across the whole workspace. */
export const holdersEverywhere = procedure({
  subgraph: 'policy',
  name: 'holdersEverywhere',
  input: z.object({ permission: z.string() }),
  output: z.array(z.string()),
});

/** What an assignment asks of a person's roles. Each can also serve as those after it. */
export const capacity = z.enum(['RECRUITER', 'HIRING_MANAGER', 'INTERVIEWER']);
export type Capacity = z.infer<typeof capacity>;

/**
 * For telling whether an assignment widens someone's access: the permissions that it would lend
 * them, and those of their grants that last as long as it could.
 */
export const standingOfUser = procedure({
  subgraph: 'policy',
  name: 'standingOfUser',
  input: z.object({ userId: z.string(), capacity }),
  output: z.object({ lent: z.array(z.string()), lasting: z.array(grant) }),
});

export const scopeType = z.enum([
  'GLOBAL',
  'BUSINESS_UNIT',
  'DEPARTMENT',
  'LOCATION',
  'JOB',
  'JOB_APPLICATION',
  'TALENT_POOL',
]);

/** Throws unless the caller may give these roles to a newcomer, and says what is wrong with each. */
export const vetFirstRoles = procedure({
  subgraph: 'policy',
  name: 'vetFirstRoles',
  input: z.array(z.object({ roleKey: z.string(), scopeType, scopeId: z.string().nullish() })),
  output: z.array(z.object({ path: z.string(), code: z.string(), message: z.string() })),
});
