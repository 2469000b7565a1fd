import type { Capacity } from '../../kit/contracts/access.ts';
import { type Grant, OPEN_NO_JOB, type Permission, PERMISSIONS } from '../../kit/index.ts';
import type { AccessGrantScopeType, AccessOrigin, ScopeType } from '../generated.ts';
import { permissionsOfCapacity, permissionsOfRole } from '../roles/system-roles.ts';

/** A row of `policy.holding`. */
export interface HeldRole {
  id: string;
  userId: string;
  origin: AccessOrigin;
  roleKey: string;
  roleLabel: string;
  permissions: string[] | null;
  hidesScores: boolean;
  isByAssignment: boolean;
  worksAs: Capacity | null;
  /** For a role lent by an assignment: what the person is there as. */
  capacity: Capacity | null;
  scopeType: ScopeType;
  scopeId: string | null;
  /** For an access grant: what it was asked for. */
  subjectType: AccessGrantScopeType | null;
  /** For a role held on one application: that application's job. */
  parentJobId: string | null;
  validFrom: Date;
  validTo: Date | null;
  isCurrent: boolean;
}

/** From the least to the most. Each can also serve as those before it. */
export const CAPACITIES = [null, 'INTERVIEWER', 'HIRING_MANAGER', 'RECRUITER'];

/** These reach people who are in no pool, such as arrivals without a job. */
const BRINGS_PEOPLE_IN = /^intake\.|^candidate\.import$/;

const LISTS: Permission[] = ['job.read', 'candidate.read', 'application.read', 'interview.read'];

/** The one place where roles become permissions within scopes. */
export function decideGrants(held: HeldRole[]): Grant[] {
  const merged = new Map<string, Grant>();

  for (const grant of held.flatMap(grantsOf)) {
    const { permissions, scopeIds, isDirect, isOnPools } = grant;
    const key = `${scopeIds === null} ${isDirect} ${isOnPools} ${permissions.join()}`;
    const same = merged.get(key);
    if (same) same.scopeIds?.push(...(scopeIds ?? []));
    else merged.set(key, grant);
  }
  return [...merged.values()];
}

/** What a role comes to where it is held. */
export function permissionsHeld(role: HeldRole): Permission[] {
  const { scopeType, capacity } = role;
  const isAssigned = ['JOB', 'JOB_APPLICATION', 'TALENT_POOL'].includes(scopeType);

  // A recruiter who interviews is an interviewer there. A role made for the work applies in full.
  const isMadeForIt = role.isByAssignment && role.worksAs === capacity;
  const ceiling = capacity && !isMadeForIt ? permissionsOfCapacity(capacity) : null;

  const own = permissionsOfRole({ ...role, key: role.roleKey });

  return (role.subjectType ? lentByGrant(own, role.subjectType) : own)
    .filter((name) => ceiling?.includes(name) ?? true)
    .filter((name) => scopeType === 'GLOBAL' || PERMISSIONS[name].isScopable)
    .filter((name) => isAssigned || !role.isByAssignment || needsNoAssignment(name))
    .filter((name) => scopeType !== 'TALENT_POOL' || !BRINGS_PEOPLE_IN.test(name))
    .filter((name) => !isAssigned || name !== 'job.create');
}

/** A grant on an interview stands in for a seat on its panel, so even an interviewer's reading shows it. */
export function lentByGrant(ofRole: Permission[], subject: AccessGrantScopeType): Permission[] {
  const lent = ofRole.filter(isLent);
  const needsSeat = lent.includes('interview.read') && !lent.includes('interview.read_all');
  return subject === 'INTERVIEW' && needsSeat ? [...lent, 'interview.read_all'] : lent;
}

/** An access grant lends reading, and only of what belongs to a job or an application. */
function isLent(name: Permission): boolean {
  const isReading = /\.(read|download)/.test(name) && PERMISSIONS[name].isScopable;
  return (
    isReading && !/^(user|analytics|intake|fairness|pool|duplicate|worklist)\.|_config$/.test(name)
  );
}

function needsNoAssignment(name: Permission): boolean {
  return OPEN_NO_JOB.includes(name) || !PERMISSIONS[name].isScopable;
}

function grantsOf(role: HeldRole): Grant[] {
  const { scopeId, parentJobId } = role;
  const permissions = permissionsHeld(role);
  const isDirect = role.scopeType === 'JOB' || role.scopeType === 'JOB_APPLICATION';
  const onPools = role.scopeType === 'TALENT_POOL' && { isOnPools: true };
  const grants: Grant[] = [
    { permissions, scopeIds: scopeId === null ? null : [scopeId], isDirect, ...onPools },
  ];

  // Until something is assigned, its lists are empty rather than refused.
  if (role.isByAssignment && !role.capacity) {
    const own = permissionsOfRole({ ...role, key: role.roleKey });
    grants.push({ permissions: LISTS.filter((name) => own.includes(name)), scopeIds: [] });
  }

  // An application means little without the job that it is for. Only reading reaches upwards.
  if (parentJobId && permissions.includes('job.read')) {
    grants.push({ permissions: ['job.read'], scopeIds: [parentJobId], isDirect: true });
  }
  return grants;
}
