import type { Census } from './census.ts';
import { compareContacts } from './compare-contacts.ts';
import { compareNames } from './compare-names.ts';
import { comparePlaces } from './compare-places.ts';
import type { ByExplanation, MatchingConfig, SignalKey } from './config.ts';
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
const CHANGE_WHEN_UNEXPLAINED = 0.001;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

export function observeAll(a: Profile, b: Profile, census: Census): Observation[] {
  const seen = [
    ...compareNames(a, b, census),
    ...compareContacts(a, b, census),
    ...comparePlaces(a, b, census),
  ].filter((observation) => observation !== undefined);

  return doubtNewSurname(seen, a, b);
}

function roomForChange({ confirmed, isUnexplained }: Observation): number {
  if (isUnexplained) return CHANGE_WHEN_UNEXPLAINED;
  return confirmed ? ERROR_WHEN_CONFIRMED : 1;
}

/** How much likelier an observation is under an explanation than between strangers. */
function ratio(
  seen: Observation,
  explanation: keyof ByExplanation,
  config: MatchingConfig,
): number {
  const carried = (seen.sharedBy ? config.sharedCarryOver : config.carryOver[seen.key])[
    explanation
  ];
  const error = explanation === 'same' ? roomForChange(seen) : 1;

  return (carried * seen.lift + (1 - carried) * error) ** (config.weights?.[seen.key] ?? 1);
}

/**
 * Bayes' rule over five explanations. Against strangers alone, a family's phone or a common name
 * would be proof; here they are explained as well by a relative or a namesake, and prove little.
 */
export function scoreOf(seen: Observation[], census: Census, config: MatchingConfig): number {
  const support = (explanation: keyof ByExplanation, expected: number): number =>
    seen.reduce((product, next) => product * ratio(next, explanation, config), expected);

  const { expected } = config;
  const onSameLine = Math.max(0, ...seen.map(({ sharedBy }) => sharedBy ?? 0));
  const same = support('same', expected.same);
  const rivals =
    census.population +
    support('namesake', expected.namesake) +
    support('relative', expected.relative) +
    support('colleague', expected.colleague + onSameLine);

  return rounded(same / (same + rivals));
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
