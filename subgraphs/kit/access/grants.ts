import { z } from 'zod';
import type { Permission } from './permissions.ts';

/** Permissions within scopes, as `policy` decided them. */
export const grant = z.object({
  permissions: z.array(z.string()),
  /** The ids of departments, jobs, applications and so on; null is the whole workspace. */
  scopeIds: z.array(z.string()).nullable(),
  /** The scopes are jobs or applications, and not departments or places, whose jobs must be looked up. */
  isDirect: z.boolean().optional(),
  /** The scopes are talent pools. Knowing it spares everyone else's statements a join. */
  isOnPools: z.boolean().optional(),
});

export type Grant = z.infer<typeof grant>;

interface Holder {
  grants: Grant[];
}

const sorted = new WeakMap<Grant[], Map<Permission, Grant[]>>();

/** Remembered, because it is asked for every guarded field of every row. */
function grantsOf({ grants }: Holder, permission: Permission): Grant[] {
  let known = sorted.get(grants);
  if (!known) sorted.set(grants, (known = new Map()));

  let giving = known.get(permission);
  if (!giving) {
    giving = grants.filter(({ permissions }) => permissions.includes(permission));
    known.set(permission, giving);
  }
  return giving;
}

/** In at least one scope. For a particular row, ask its resource. */
export function holds(holder: Holder, permission: Permission): boolean {
  return grantsOf(holder, permission).length > 0;
}

export function holdsEverywhere(holder: Holder, permission: Permission): boolean {
  return grantsOf(holder, permission).some(({ scopeIds }) => scopeIds === null);
}

export function isHeldDirectly(holder: Holder, permission: Permission): boolean {
  return grantsOf(holder, permission).every((one) => one.isDirect || one.scopeIds?.length === 0);
}

export function scopeIdsOf(holder: Holder, permission: Permission): string[] {
  return grantsOf(holder, permission).flatMap(({ scopeIds }) => scopeIds ?? []);
}

export function poolIdsOf(holder: Holder, permission: Permission): string[] {
  return grantsOf(holder, permission).flatMap((one) => (one.isOnPools && one.scopeIds) || []);
}

/** Whether `permission` is held wherever `other` is, which spares asking row by row. */
export function reachesAsFar(
  holder: Holder,
  permission: Permission,
  other: Permission | null,
): boolean {
  return (
    holdsEverywhere(holder, permission) ||
    (other !== null &&
      holds(holder, permission) &&
      grantsOf(holder, other).every(
        (one) => one.scopeIds?.length === 0 || grantsOf(holder, permission).includes(one),
      ))
  );
}
