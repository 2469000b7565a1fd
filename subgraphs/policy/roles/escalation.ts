import {
  type Context,
  escalation,
  holdsEverywhere,
  PERMISSIONS,
  refuse,
  sql,
  type UserError,
  userIdOf,
} from '../../kit/index.ts';
import { CAPACITIES } from '../grants/decide-grants.ts';
import type { RoleRow } from './entities.ts';
import { permissionsOfRole, type RoleFacts } from './system-roles.ts';
import { NOT_ENDED } from './terms.ts';

const UNKNOWN = { path: 'roleKey', code: 'not_found', message: 'No such role was found.' };
const RETIRED = { path: 'roleKey', code: 'role_retired', message: 'This role has been retired.' };

/** Keeps the role as it is until the transaction ends, so that what was checked is what is given. */
export async function roleToGive({ db }: Context, key: string): Promise<RoleRow> {
  const [role] = await db.query<RoleRow>(sql`
    select * from policy.role where key = ${key} for share`);

  if (role && !role.isRetired) return role;

  const { code, message, path } = role ? RETIRED : UNKNOWN;
  return refuse(code, message, path);
}

export function roleProblem(role: RoleRow | undefined): UserError | null {
  if (!role) return UNKNOWN;
  return role.isRetired ? RETIRED : null;
}

export function refuseBeyondOwn(ctx: Context, role: RoleFacts): void {
  const lacking = permissionsOfRole(role).find((name) => !holdsEverywhere(ctx, name));
  if (!lacking) return;

  throw escalation(
    `This role includes “${PERMISSIONS[lacking].label}”, which you do not hold across the workspace.`,
  );
}

/** Anyone who manages roles may narrow one. Widening it is as much as giving it to its holders. */
export async function refuseWidening(ctx: Context, before: RoleRow, after: RoleRow): Promise<void> {
  const had = permissionsOfRole(before);
  const widens =
    permissionsOfRole(after).some((name) => !had.includes(name)) ||
    before.isByAssignment !== after.isByAssignment ||
    CAPACITIES.indexOf(after.worksAs) > CAPACITIES.indexOf(before.worksAs) ||
    (after.isByAssignment && after.worksAs !== null && after.worksAs !== before.worksAs);
  if (!widens) return;

  if ((await holdersOf(ctx, before.id)).includes(userIdOf(ctx))) {
    throw escalation('You hold this role, so a colleague must be the one to widen it.');
  }
  refuseBeyondOwn(ctx, after);
}

/** Everyone who has the role now or will, by an assignment of it or an access grant. */
export async function holdersOf({ db }: Context, roleId: string): Promise<string[]> {
  const holders = await db.query<{ userId: string }>(sql`
    select user_id from policy.role_assignment where role_id = ${roleId} and ${NOT_ENDED}
    union
    select user_id from policy.access_grant where role_id = ${roleId} and ${NOT_ENDED}`);
  return holders.map(({ userId }) => userId);
}
