import { blockedPairs } from './blocked-pairs.ts';
import type { Census } from './census.ts';
import type { MatchingConfig } from './config.ts';
import { addTo, countRivals } from './count-rivals.ts';
import type { Profile } from './profile.ts';
import { chancesOf, evidenceOf, observeAll, scoreOf } from './weigh-evidence.ts';

export interface Match {
  a: Profile;
  b: Profile;
  score: number;
  through?: Profile;
}

const NO_RIVALS = { same: 1, namesake: 0, relative: 0, colleague: 0, surnameDoubt: 1 };

/** The pairs that match by themselves, among profiles in order of name. */
export function directPairs(
  profiles: readonly Profile[],
  census: Census,
  config: MatchingConfig,
): Match[] {
  const { population } = census;
  const { expected: assumed, threshold } = config;

  // A pair that even strangers explain better is only counted, so that memory stays small.
  const possible = [];
  const ruledOut = { same: 0, namesake: 0, relative: 0, colleague: 0 };
  for (const [a, b] of blockedPairs(profiles)) {
    const evidence = evidenceOf(observeAll(a, b, census), config);

    if (scoreOf(evidence, NO_RIVALS, population) >= threshold) possible.push({ a, b, evidence });
    else addTo(ruledOut, chancesOf(evidence, assumed, population));
  }

  const expected = countRivals(possible, ruledOut, assumed, population);
  return possible
    .map(({ a, b, evidence }) => ({ a, b, score: scoreOf(evidence, expected, population) }))
    .filter(({ score }) => score >= threshold);
}
