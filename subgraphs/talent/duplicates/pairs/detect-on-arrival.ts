import { type Context, shareTurn, worker } from '../../../kit/index.ts';
import {
  candidateIndexed,
  neighboursOf,
  populationOf,
  readPeople,
  UNCHECKED_NEWCOMERS,
} from '../../intake/resolution/blocking-index.ts';
import { configInForce } from '../configuration/queries.ts';
import { findMatches } from '../detection/compare-people.ts';
import { recordPairs } from './record-pairs.ts';

export async function detectDuplicatesOf(ctx: Context, candidateId: string): Promise<void> {
  const [person] = await readPeople(ctx, [candidateId]);
  if (!person) return;

  const neighbours = await neighboursOf(ctx, person);
  const { matching, versionNo } = await configInForce(ctx);
  await recordPairs(
    ctx,
    findMatches(person, neighbours, matching, await populationOf(ctx)),
    versionNo,
  );
}

export const detectOnArrival = worker({
  kind: 'duplicate_check',
  on: candidateIndexed,

  async run(ctx, { candidateId }) {
    // An import's rows may have been compared just before this candidate could be seen.
    await shareTurn(ctx, UNCHECKED_NEWCOMERS);
    await detectDuplicatesOf(ctx, candidateId);
  },
});
