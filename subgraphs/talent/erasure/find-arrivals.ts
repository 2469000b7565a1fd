import { findArrivals } from '../../kit/contracts/erasure.ts';
import { implement, requireSystem, sql } from '../../kit/index.ts';
import { deliveriesOf } from './deliveries.ts';
import { listOf } from './list-of.ts';

export const findUnfiled = implement(findArrivals, async (ctx, { intakeIds }) => {
  requireSystem(ctx);
  const theirs = sql`intake_id = any(${intakeIds})`;

  // Mail to an address, and a block on it, stay while a candidate or another arrival has it.
  const addresses = await listOf(
    ctx,
    sql`
    select address from talent.arrival_address where ${theirs}
    except select address from talent.candidate_address
    except select address from talent.arrival_address where not ${theirs}`,
  );
  const documentIds = await listOf(ctx, sql`select id from talent.document where ${theirs}`);

  return {
    candidateIds: [],
    applicationIds: [],
    deadLetterIds: [],
    names: [],
    intakeIds,
    documentIds,
    addresses,
    deliveries: await deliveriesOf(ctx, intakeIds, []),
  };
});
