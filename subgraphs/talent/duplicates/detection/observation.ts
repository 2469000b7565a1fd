import type { SignalKey } from './config.ts';

export interface Agreement {
  /** From 0 to 1, for people to read; the score rests on `lift`. */
  similarity: number;
  /** How much likelier the two values are if one carried over to the other than by chance. */
  lift: number;
}

/** What was seen of one signal that both people have. */
export interface Observation extends Agreement {
  key: SignalKey;
  valueA: string;
  valueB: string;
  /** How many unrelated people use the value, where that makes it nobody's own. */
  sharedBy?: number;
  /** Both values are borne out by other fields, so a difference is no clerical error. */
  confirmed?: boolean;
  /** The values differ, and nothing that is one person's own suggests that they changed. */
  isUnexplained?: boolean;
}

export const DIFFERENT: Agreement = { similarity: 0, lift: 0 };

/** Compares each value of one person with each of the other's, and keeps the best agreement. */
export function observe<Value extends { written: string }>(
  key: SignalKey,
  valuesA: readonly Value[],
  valuesB: readonly Value[],
  compare: (a: Value, b: Value) => (Agreement & { sharedBy?: number }) | undefined,
): Observation | undefined {
  let best: Observation | undefined;

  for (const a of valuesA) {
    for (const b of valuesB) {
      const found = compare(a, b);
      if (!found || (best && found.lift <= best.lift)) continue;

      const { similarity, lift, sharedBy } = found;
      best = { key, valueA: a.written, valueB: b.written, similarity, lift, sharedBy };
    }
  }
  return best;
}
