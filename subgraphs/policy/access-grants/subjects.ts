// What an access grant can be asked for, and the scopes that it then consists of.
import {
  type Context,
  sharedApplications,
  sharedCandidates,
  sql,
  type UserError,
} from '../../kit/index.ts';
import type { AccessGrantCreateInput } from '../generated.ts';
import { unknownScope } from '../scopes/scopes.ts';

type Subject = Pick<AccessGrantCreateInput, 'scopeType' | 'scopeId'>;

interface Scopes {
  scopeType: 'JOB' | 'JOB_APPLICATION';
  scopeIds: string[];
  /** For `validate`. */
  problem: UserError | null;
}

const UNKNOWN = { path: 'scopeId', code: 'not_found', message: 'No such candidate was found.' };

const NO_APPLICATION = {
  path: 'scopeId',
  code: 'no_application',
  message: 'A candidate is shared through their applications, and they have none that you can see.',
};

export async function scopesOf(ctx: Context, { scopeType, scopeId }: Subject): Promise<Scopes> {
  if (scopeType !== 'CANDIDATE') {
    const problem = await unknownScope(ctx, { scopeType, scopeId });
    return { scopeType, scopeIds: [scopeId], problem };
  }

  const candidate = await sharedCandidates.load(ctx, scopeId);
  if (!candidate) return { scopeType: 'JOB_APPLICATION', scopeIds: [], problem: UNKNOWN };

  const applications = await sharedApplications.list(ctx, {
    where: [sql`candidate_id = ${candidate.id}`],
    orderBy: sql`shared_application.id`,
  });
  return {
    scopeType: 'JOB_APPLICATION',
    scopeIds: applications.map(({ id }) => id),
    problem: applications.length > 0 ? null : NO_APPLICATION,
  };
}
