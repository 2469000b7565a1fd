import { type Census, takeCensus } from './census.ts';
import type { MatchingConfig } from './config.ts';
import type { Person } from './person.ts';
import { type Profile, toProfile } from './profile.ts';
import { type Comparison, evidenceOf, observeAll, scoreOf, signalsOf } from './weigh-evidence.ts';

export interface SuspectedPair extends Comparison {
  a: string;
  b: string;
  /** A third record that both match, when the two would not be suspected by themselves. */
  through?: string;
}

/** Without a census, nothing is known of how common a name is or of who else uses a phone. */
export function comparePeople(
  a: Person,
  b: Person,
  config: MatchingConfig,
  census: Census = takeCensus([toProfile(a), toProfile(b)]),
): Comparison {
  const seen = observeAll(toProfile(a), toProfile(b), census);
  const score = scoreOf(evidenceOf(seen, config), config.expected, census.population);

  return { score, signals: signalsOf(seen, config) };
}

/**
 * Detection on arrival, best match first. `neighbours` are the stored people who share a blocking
 * key with the newcomer, and `population` is how many are stored in all.
 */
export function findMatches(
  newcomer: Person,
  neighbours: readonly Person[],
  config: MatchingConfig,
  population: number,
): SuspectedPair[] {
  return matchProfiles(toProfile(newcomer), neighbours.map(toProfile), config, population);
}

/** The same for whoever compares many newcomers, and so keeps the profiles that they share. */
export function matchProfiles(
  newcomer: Profile,
  neighbours: readonly Profile[],
  config: MatchingConfig,
  population: number,
): SuspectedPair[] {
  const others = neighbours.filter(({ id }) => id !== newcomer.id);
  const census = takeCensus([newcomer, ...others], population);

  return others
    .flatMap((other) => {
      const seen = observeAll(newcomer, other, census);
      const score = scoreOf(evidenceOf(seen, config), config.expected, census.population);
      if (score < config.threshold) return [];

      return { a: newcomer.id, b: other.id, score, signals: signalsOf(seen, config) };
    })
    .sort((left, right) => right.score - left.score);
}
