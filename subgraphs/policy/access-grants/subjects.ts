// What an access grant can be asked for, and the scopes that it then consists of.
import {
  type Context,
  isUuid,
  type Permission,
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

/** Each is opened through its application, by a role that has the permission. */
const PARTS = {
  INTERVIEW: {
    view: sql`hiring.shared_interview`,
    readBy: 'interview.read_all',
    noun: 'interview',
  },
  OFFER: { view: sql`hiring.shared_offer`, readBy: 'offer.read', noun: 'offer' },
} as const;

function unknown(noun: string): Scopes {
  const problem = { path: 'scopeId', code: 'not_found', message: `No such ${noun} was found.` };
  return { scopeType: 'JOB_APPLICATION', scopeIds: [], problem };
}

const NO_APPLICATION = {
  path: 'scopeId',
  code: 'no_application',
  message: 'A candidate is shared through their applications, and they have none that you can see.',
};

export async function scopesOf(ctx: Context, { scopeType, scopeId }: Subject): Promise<Scopes> {
  if (scopeType === 'CANDIDATE') return scopesOfCandidate(ctx, scopeId);
  if (scopeType === 'INTERVIEW' || scopeType === 'OFFER')
    return scopeOfPart(ctx, scopeType, scopeId);

  const problem = await unknownScope(ctx, { scopeType, scopeId });
  return { scopeType, scopeIds: [scopeId], problem };
}

/** For `validate`: a grant that would not show what it was asked for. */
export function unfitRole({ scopeType }: Subject, lent: Permission[]): UserError | null {
  const part = scopeType === 'INTERVIEW' || scopeType === 'OFFER' ? PARTS[scopeType] : null;
  if (part ? lent.includes(part.readBy) : lent.length > 0) return null;

  const message = part
    ? `This role would not show the ${part.noun}.`
    : 'This role reads nothing of a job or an application.';
  return { path: 'roleKey', code: 'role_incompatible', message };
}

async function scopeOfPart(ctx: Context, type: keyof typeof PARTS, id: string): Promise<Scopes> {
  const { view, readBy, noun } = PARTS[type];
  const [application] = await sharedApplications.list(ctx, {
    where: [
      sql`shared_application.id = (
        select application_id from ${view} part where part.id = ${isUuid(id) ? id : null})`,
    ],
    orderBy: sql`shared_application.id`,
  });

  return application && (await sharedApplications.allows(ctx, readBy, application.id))
    ? { scopeType: 'JOB_APPLICATION', scopeIds: [application.id], problem: null }
    : unknown(noun);
}

async function scopesOfCandidate(ctx: Context, id: string): Promise<Scopes> {
  const candidate = await sharedCandidates.load(ctx, id);
  if (!candidate) return unknown('candidate');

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
