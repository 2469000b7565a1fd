import { grantsAheadOfUser, standingOfUser } from '../../kit/contracts/access.ts';
import { type Context, implement, sql } from '../../kit/index.ts';
import { CAPACITIES, decideGrants, type HeldRole, permissionsHeld } from './decide-grants.ts';

export function heldRoles({ db }: Context, userId: string): Promise<HeldRole[]> {
  return db
    .keepingPlans()
    .query(sql`select * from policy.held_role where user_id = ${userId} order by id`);
}

const endOf = ({ validTo }: HeldRole): number => validTo?.getTime() ?? Infinity;

function rolesAhead({ db }: Context, userId: string): Promise<HeldRole[]> {
  return db.query(sql`
    select * from policy.holding
    where user_id = ${userId} and tstzrange(valid_from, valid_to) && tstzrange(statement_timestamp(), null)
    order by id`);
}

export const grantsAhead = implement(grantsAheadOfUser, async (ctx, { userId }) =>
  decideGrants(await rolesAhead(ctx, userId)),
);

export const standing = implement(standingOfUser, async (ctx, { userId, capacity }) => {
  const ahead = await rolesAhead(ctx, userId);
  const held = ahead.filter(({ isCurrent }) => isCurrent);

  // An assignment that is made today also lends the roles that begin tomorrow.
  const lenders = ahead.filter(
    ({ origin, worksAs }) =>
      origin === 'ROLE_GRANT' && CAPACITIES.indexOf(worksAs) >= CAPACITIES.indexOf(capacity),
  );
  const lent = lenders.flatMap((role) => permissionsHeld({ ...role, capacity, scopeType: 'JOB' }));
  const end = Math.max(...lenders.map(endOf));

  return {
    lent: [...new Set(lent)],
    lasting: decideGrants(held.filter((role) => endOf(role) >= end)),
  };
});
