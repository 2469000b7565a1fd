import { allOf, type Context, type Sql, sql } from '../../kit/index.ts';
import { heldOnCandidate } from '../candidates/entities.ts';
import type { TalentPoolPurpose } from '../generated.ts';

export interface PoolCriterion {
  id: string;
  purpose: TalentPoolPurpose;
  /** The search beside it says who its members are. */
  isDynamic: boolean;
}

export function wasAddedTo(poolId: string): Sql {
  return sql`candidate.id in (select candidate_id from talent.pool_member where pool_id = ${poolId})`;
}

export function hasConsentFor(purpose: TalentPoolPurpose): Sql {
  return sql`exists (
    select from talent.poolable where poolable.candidate_id = candidate.id and poolable.purpose = ${purpose})`;
}

/** A condition on the table `candidate`. Having interviewed someone does not show their pools. */
export function isInPool(ctx: Context, { id, purpose, isDynamic }: PoolCriterion): Sql {
  return allOf(
    !isDynamic && wasAddedTo(id),
    hasConsentFor(purpose),
    heldOnCandidate(ctx, 'pool.read'),
    // There nobody has vouched for a member, so the list would tell who has consented.
    isDynamic && heldOnCandidate(ctx, 'candidate.read_profile'),
  );
}
