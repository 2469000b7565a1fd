import { anyWord } from '../../../kit/text/any-word.ts';
import type { Mention, Profile } from '../profile/read-profile.ts';
import { bestOf, type Hit, hitsOf, type JobContext, type Term, termsOf } from './terms.ts';

/** The ways to meet a requirement: any one list of terms will do. */
export type Phrase = Term[][];

export const OR = anyWord(
  'or|and/or|oder|ou|o(?= \\S+$)|oppure|eller|или|либо|або|lub|veya|או|such as|e\\.g\\.?|like',
);
const BETWEEN_CHOICES = new RegExp(`${OR.source}|[,()]|/`, 'iu');

export function phraseOf(label: string, context: JobContext): Phrase {
  const choices = OR.test(label) ? label.split(BETWEEN_CHOICES) : [label];
  const phrase = choices
    .map((choice) => [...new Map(termsOf(choice, context).map((it) => [it.id, it])).values()])
    .filter((terms) => terms.length > 0);

  // In "SAP or another system", "system" alone is no way to meet it.
  const telling = phrase.filter((terms) => terms.some(({ weight }) => weight >= 1));
  return telling.length > 0 ? telling : phrase;
}

export interface PhraseHit extends Hit {
  term: Term;
}

export interface PhraseMatch {
  match: number;
  /** The same without regard to where the words stand. */
  coverage: number;
  hits: PhraseHit[];
}

export type Sought = { term: Term; hits: Hit[] }[];

export function seek(terms: Term[], profile: Profile, context: JobContext): Sought {
  return terms.map((term) => ({ term, hits: hitsOf(term, profile, context) }));
}

/** "Wound" in one job and "care" in another is not wound care. */
const SCATTERED = 0.5;

/** How much of the terms one sentence holds, with less for those found only elsewhere. */
export function matchTerms(sought: Sought, credit: (hit: Hit, hits: Hit[]) => number): PhraseMatch {
  const total = sought.reduce((sum, { term }) => sum + term.weight, 0);
  const rated = sought.map(({ term, hits }) => ({
    term,
    hits: hits.map((hit) => ({ hit, value: credit(hit, hits) })),
  }));
  const nearness = (term: Term, { clause }: Mention, anchor: number) =>
    clause === anchor || term.skill ? 1 : SCATTERED;

  const gains = new Map<number, number>();
  for (const { term, hits } of rated) {
    const anywhere = hits.reduce((most, { value }) => Math.max(most, value), 0);
    const byClause = new Map<number, number>();
    for (const { hit, value } of hits) {
      byClause.set(hit.mention.clause, Math.max(value, byClause.get(hit.mention.clause) ?? 0));
    }
    for (const [clause, value] of byClause) {
      const gain = term.skill ? 0 : term.weight * Math.max(0, value - anywhere * SCATTERED);
      gains.set(clause, (gains.get(clause) ?? 0) + gain);
    }
  }
  const [anchor = -1] = bestOf([...gains], ([, gain]) => gain) ?? [];

  const found: PhraseMatch = { match: 0, coverage: 0, hits: [] };
  let present = 0;
  for (const { term, hits } of rated) {
    const best = bestOf(hits, ({ hit, value }) => value * nearness(term, hit.mention, anchor));
    if (!best || best.value === 0) continue;

    const share = (term.weight / total) * nearness(term, best.hit.mention, anchor);
    found.match += share * best.value;
    found.coverage += share * best.hit.likeness;
    found.hits.push({ ...best.hit, term });
    present += term.weight / total;
  }

  // One word of "manual coffee machine" is much less than a third of it.
  return { ...found, match: found.match * Math.sqrt(present) };
}

const NO_MATCH: PhraseMatch = { match: 0, coverage: 0, hits: [] };

export function bestMatch(matches: PhraseMatch[]): PhraseMatch {
  return bestOf(matches, ({ match }) => match) ?? NO_MATCH;
}
