import { takeCensus } from './census.ts';
import type { SuspectedPair } from './compare-people.ts';
import type { MatchingConfig } from './config.ts';
import { directPairs } from './direct-pairs.ts';
import { impliedPairs } from './implied-pairs.ts';
import type { Person } from './person.ts';
import { type Profile, toProfile } from './profile.ts';
import { observeAll, signalsOf } from './weigh-evidence.ts';

const order = (a: string, b: string): number => Number(a > b) - Number(a < b);

function byName(a: Profile, b: Profile): number {
  return (
    order(a.name.usual.family, b.name.usual.family) ||
    order(a.name.usual.given, b.name.usual.given) ||
    order(a.id, b.id)
  );
}

/** Every suspected pair, best first, with `a` before `b`. The order of `people` does not matter. */
export function findDuplicates(people: readonly Person[], config: MatchingConfig): SuspectedPair[] {
  const profiles = people.map(toProfile).sort(byName);
  const census = takeCensus(profiles);
  const direct = directPairs(profiles, census, config);

  return [...direct, ...impliedPairs(direct, census, config)]
    .map((match) => {
      const [a, b] = match.a.id < match.b.id ? [match.a, match.b] : [match.b, match.a];
      const signals = signalsOf(observeAll(a, b, census), config);

      return { a: a.id, b: b.id, score: match.score, signals, through: match.through?.id };
    })
    .sort((x, y) => y.score - x.score || order(x.a, y.a) || order(x.b, y.b));
}
