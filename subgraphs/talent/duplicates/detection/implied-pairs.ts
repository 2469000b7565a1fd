import type { Census } from './census.ts';
import type { MatchingConfig } from './config.ts';
import type { Match } from './direct-pairs.ts';
import type { Profile } from './profile.ts';
import { observeAll } from './weigh-evidence.ts';

// A record with more matches than this is a test entry or the like; pairing them all is quadratic.
const MOST_MATCHES = 20;

/**
 * "J. Smith" matches both John and Jane, and a bare "John Smith" of Leeds matches every other.
 * Such a record is vague, not a link: it never shows the change from one value to the other.
 */
function isVague(through: Profile, a: Profile, b: Profile, census: Census): boolean {
  const conflicts = (left: Profile, right: Profile): string[] =>
    observeAll(left, right, census)
      .filter(({ lift }) => lift === 0)
      .map(({ key }) => key);

  const between = conflicts(a, b);
  const shown = [...conflicts(a, through), ...conflicts(b, through)];
  if (between.includes('given_name') && !shown.includes('given_name')) return true;

  return between.length > 1 && shown.length === 0;
}

/** Pairs that changed too much to match each other, but both match a third record. */
export function impliedPairs(direct: Match[], census: Census, config: MatchingConfig): Match[] {
  const matches = new Map<Profile, Map<Profile, number>>();
  for (const { a, b, score } of direct) {
    matches.set(a, (matches.get(a) ?? new Map<Profile, number>()).set(b, score));
    matches.set(b, (matches.get(b) ?? new Map<Profile, number>()).set(a, score));
  }

  const implied = new Map<string, Match>();
  for (const [through, partners] of matches) {
    if (partners.size > MOST_MATCHES) continue;

    for (const [a, scoreA] of partners) {
      for (const [b, scoreB] of partners) {
        if (a.id >= b.id || matches.get(a)?.has(b)) continue;

        const key = JSON.stringify([a.id, b.id]);
        const score = Math.round(scoreA * scoreB * 1000) / 1000;
        const better = score >= config.threshold && score > (implied.get(key)?.score ?? 0);
        if (better && !isVague(through, a, b, census)) implied.set(key, { a, b, score, through });
      }
    }
  }
  return [...implied.values()];
}
