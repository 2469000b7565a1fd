import type { Census } from './census.ts';
import { compareContacts } from './compare-contacts.ts';
import { compareNames } from './compare-names.ts';
import { comparePlaces } from './compare-places.ts';
import type {
  ByExplanation,
  Expectation,
  Explanation,
  MatchingConfig,
  SignalKey,
} from './config.ts';
import { doubtNewSurname } from './new-surname.ts';
import type { Observation } from './observation.ts';
import type { Profile } from './profile.ts';

export interface Signal {
  key: SignalKey;
  valueA: string;
  valueB: string;
  /** From 0, unlike, to 1, the same. */
  similarity: number;
  /** Bits of evidence for one person over two strangers; negative when it speaks against. */
  weight: number;
  /** Whether it speaks for one person. */
  contributed: boolean;
}

export interface Comparison {
  /** From 0 to 1: the model's probability that the two are one person. */
  score: number;
  /** Each signal that both people have a value for. */
  signals: Signal[];
}

// What is left of the chance of a clerical error when other fields bear both values out.
const ERROR_WHEN_CONFIRMED = 0.02;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

export function observeAll(a: Profile, b: Profile, census: Census): Observation[] {
  const seen = [
    ...compareNames(a, b, census),
    ...compareContacts(a, b, census),
    ...comparePlaces(a, b, census),
  ].filter((observation) => observation !== undefined);

  return doubtNewSurname(seen, a, b);
}

/** How much likelier an observation is under an explanation than between strangers. */
function ratio(seen: Observation, explanation: Explanation, config: MatchingConfig): number {
  const rates = seen.sharedBy ? config.sharedCarryOver : config.carryOver[seen.key];
  const carried = rates[explanation];
  const error = explanation === 'same' && seen.confirmed ? ERROR_WHEN_CONFIRMED : 1;

  return (carried * seen.lift + (1 - carried) * error) ** (config.weights?.[seen.key] ?? 1);
}

/** All that was seen of a pair, as a ratio to two strangers under each explanation. */
export interface Evidence extends ByExplanation {
  /** How many people use a line or address that both give. They count as colleagues. */
  onSameLine: number;
  hasUnexplainedSurname: boolean;
}

export function evidenceOf(seen: Observation[], config: MatchingConfig): Evidence {
  const under = (explanation: Explanation): number =>
    seen.reduce((product, next) => product * ratio(next, explanation, config), 1);

  return {
    same: under('same'),
    namesake: under('namesake'),
    relative: under('relative'),
    colleague: under('colleague'),
    onSameLine: Math.max(0, ...seen.map(({ sharedBy }) => sharedBy ?? 0)),
    hasUnexplainedSurname: seen.some(({ isUnexplained }) => isUnexplained),
  };
}

/**
 * Bayes' rule over five explanations. Against strangers alone, a family's phone or a common name
 * would be proof; here they are explained as well by a relative or a namesake, and prove little.
 */
export function chancesOf(
  evidence: Evidence,
  expected: ByExplanation,
  strangers: number,
): ByExplanation {
  const same = evidence.same * expected.same;
  const namesake = evidence.namesake * expected.namesake;
  const relative = evidence.relative * expected.relative;
  const colleague = evidence.colleague * (expected.colleague + evidence.onSameLine);
  const all = same + namesake + relative + colleague + strangers;

  return {
    same: same / all,
    namesake: namesake / all,
    relative: relative / all,
    colleague: colleague / all,
  };
}

export function scoreOf(evidence: Evidence, expected: Expectation, strangers: number): number {
  const doubt = evidence.hasUnexplainedSurname ? expected.surnameDoubt : 1;
  const doubted = { ...evidence, colleague: evidence.colleague * doubt };

  return rounded(chancesOf(doubted, expected, strangers).same);
}

export function signalsOf(seen: Observation[], config: MatchingConfig): Signal[] {
  return seen.map((observation) => {
    const { key, valueA, valueB, similarity } = observation;
    const weight = rounded(Math.log2(Math.max(ratio(observation, 'same', config), 1e-9)));

    return {
      key,
      valueA,
      valueB,
      similarity: rounded(similarity),
      weight,
      contributed: weight > 0,
    };
  });
}
