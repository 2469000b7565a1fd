/** Stored with each pair. Raise the version when keys or scores change, and store the keys anew. */
export const detector = { name: 'weights-of-evidence', version: '3' };

export type SignalKey =
  | 'given_name'
  | 'family_name'
  | 'email'
  | 'phone'
  | 'employer'
  | 'city'
  | 'linkedin'
  | 'link'
  | 'document';

/** The reasons, other than chance, why two records may look alike. */
export type Explanation = 'same' | 'namesake' | 'relative' | 'colleague';
export type ByExplanation = Record<Explanation, number>;

/** How many other records of each kind one record is expected to have. */
export interface Expectation extends ByExplanation {
  /** Multiplies the colleagues where nothing explains a second surname. */
  surnameDoubt: number;
}

export interface MatchingConfig {
  /** The lowest score at which a pair is suspected. */
  threshold: number;
  /** A scan of many people counts them instead. */
  expected: Expectation;
  /** How often a value carries over from one record to the other. Each is between 0 and 1. */
  carryOver: Record<SignalKey, ByExplanation>;
  /** Replaces a signal's `carryOver` for a value that many people use, such as an agency's phone. */
  sharedCarryOver: ByExplanation;
  /** Multiplies a signal's bits of evidence: 0 ignores it. Without an entry, 1. */
  weights?: Partial<Record<string, number>>;
}

export const defaultConfig: MatchingConfig = {
  threshold: 0.5,
  // Namesakes outnumber duplicates so that a name alone never raises a suspicion.
  expected: { same: 1, namesake: 1.2, relative: 0.3, colleague: 0.5, surnameDoubt: 1000 },
  carryOver: {
    given_name: { same: 0.95, namesake: 0.999, relative: 0, colleague: 0 },
    family_name: { same: 0.9, namesake: 0.999, relative: 0.8, colleague: 0 },
    email: { same: 0.5, namesake: 0, relative: 0.3, colleague: 0.3 },
    phone: { same: 0.8, namesake: 0, relative: 0.4, colleague: 0.3 },
    employer: { same: 0.8, namesake: 0.002, relative: 0.06, colleague: 0.5 },
    city: { same: 0.75, namesake: 0.3, relative: 0.85, colleague: 0.6 },
    linkedin: { same: 0.97, namesake: 0, relative: 0.001, colleague: 0.001 },
    link: { same: 0.7, namesake: 0, relative: 0.05, colleague: 0.1 },
    document: { same: 0.3, namesake: 0, relative: 0.0001, colleague: 0.0001 },
  },
  sharedCarryOver: { same: 0.5, namesake: 0.3, relative: 0.3, colleague: 0.9 },
};
