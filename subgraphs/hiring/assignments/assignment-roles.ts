import { capacity } from '../../kit/contracts/access.ts';
import { type Context, referenceValue, referenceValues, sql } from '../../kit/index.ts';
import type { AssignmentRole } from '../generated.ts';

export const ASSIGNMENT_ROLES = 'assignment_role';

/** Sorts rows that have a `role_key` as administrators ordered the list. */
export const BY_ROLE = sql`(
  select order_index from identity.shared_reference_value
  where vocabulary = ${ASSIGNMENT_ROLES} and key = role_key)`;

export async function assignmentRoleOf(ctx: Context, key: string): Promise<AssignmentRole> {
  const { label, attributes } = await referenceValue(ctx, ASSIGNMENT_ROLES, key);
  return { key, label, capacity: capacity.parse(attributes.capacity) };
}

export async function listAssignmentRoles(ctx: Context): Promise<AssignmentRole[]> {
  const active = (await referenceValues(ctx, ASSIGNMENT_ROLES)).filter(({ isActive }) => isActive);
  return Promise.all(active.map(({ key }) => assignmentRoleOf(ctx, key)));
}
