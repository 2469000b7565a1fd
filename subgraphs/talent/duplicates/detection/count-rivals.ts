import type { ByExplanation, Expectation, Explanation } from './config.ts';
import { chancesOf, type Evidence } from './weigh-evidence.ts';

// Among fewer people, finding no relatives or colleagues does not show that they are rare.
const FEWEST_PEOPLE = 1000;

// Pairs of each kind that are taken to exist before any is counted.
const UNCOUNTED_PAIRS = 3;

// Blocking is made to find duplicates, and misses some of the others.
const PAIRS_PER_FOUND = 1.5;

// What is left of the doubt of a second surname where colleagues are few.
const LEAST_SURNAME_DOUBT = 10;
const ROUNDS = 10;

export function addTo(tally: ByExplanation, chances: ByExplanation): void {
  tally.same += chances.same;
  tally.namesake += chances.namesake;
  tally.relative += chances.relative;
  tally.colleague += chances.colleague;
}

/**
 * How many namesakes, relatives and colleagues these people have for each duplicate, by expectation
 * maximisation. It is never more than was assumed, so counting clears no pair of suspicion.
 */
export function countRivals(
  possible: { evidence: Evidence }[],
  ruledOut: ByExplanation,
  assumed: Expectation,
  population: number,
): Expectation {
  if (population < FEWEST_PEOPLE) return assumed;

  let expected = assumed;
  for (let round = 0; round < ROUNDS; round++) {
    const tally = { ...ruledOut };
    for (const { evidence } of possible) addTo(tally, chancesOf(evidence, expected, population));

    const counted = (kind: Explanation): number =>
      (assumed.same * PAIRS_PER_FOUND * (tally[kind] + UNCOUNTED_PAIRS)) / tally.same;
    const excess = Math.max(1, counted('colleague') / assumed.colleague);

    expected = {
      same: assumed.same,
      namesake: Math.min(assumed.namesake, counted('namesake')),
      relative: Math.min(assumed.relative, counted('relative')),
      colleague: Math.min(assumed.colleague, counted('colleague')),
      surnameDoubt: Math.min(assumed.surnameDoubt, LEAST_SURNAME_DOUBT * excess),
    };
  }
  return expected;
}
