import { type Context, sql } from '../../../kit/index.ts';
import type { SuspectedPair } from '../detection/compare-people.ts';
import { detector } from '../detection/config.ts';

/** The detector of a pair that rests on a refused edit, of which a comparison knows nothing. */
export const ADDRESS_COLLISION = 'address-collision';

function inOrder(pair: SuspectedPair): SuspectedPair {
  if (pair.a < pair.b) return pair;

  const signals = pair.signals.map((one) => ({ ...one, valueA: one.valueB, valueB: one.valueA }));
  return { ...pair, a: pair.b, b: pair.a, signals };
}

/**
 * Adds new pairs and brings open ones up to date. Two people who were told apart are not suspected
 * again, also not once either has been merged into another record. The lock keeps the values of
 * someone who is being erased from being written back.
 */
export async function recordPairs(
  { db }: Context,
  pairs: SuspectedPair[],
  configVersion: number,
  detectorName = detector.name,
): Promise<void> {
  if (pairs.length === 0) return;

  await db.query(sql`
    insert into talent.duplicate_pair (
      candidate_a_id, candidate_b_id, match_score, signals,
      detector_name, detector_version, matching_config_version)
    select a, b, score, signals, ${detectorName}, ${detector.version}, ${configVersion}
    from jsonb_to_recordset(${JSON.stringify(pairs.map(inOrder))})
      as found (a uuid, b uuid, score double precision, signals jsonb)
    join talent.candidate one on one.id = a and one.erased_at is null
    join talent.candidate other on other.id = b and other.erased_at is null
    where not exists (
      select from talent.candidate x
      join talent.candidate y on b in (y.id, y.merged_into_id)
      join talent.duplicate_pair told
        on (told.candidate_a_id, told.candidate_b_id) = (least(x.id, y.id), greatest(x.id, y.id))
      where a in (x.id, x.merged_into_id) and told.state = 'CONFIRMED_DISTINCT')
    order by a, b
    for key share of one, other
    on conflict (candidate_a_id, candidate_b_id) do update
    set match_score = excluded.match_score, signals = excluded.signals,
      detector_name = excluded.detector_name, detector_version = excluded.detector_version,
      matching_config_version = excluded.matching_config_version
    where duplicate_pair.state = 'OPEN' and duplicate_pair.detector_name <> ${ADDRESS_COLLISION}`);
}
