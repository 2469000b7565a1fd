import { z } from 'zod';

const share = z.number().min(0).max(1);
const points = z.number().min(0).max(100);
const band = z.enum(['STRONG', 'GOOD', 'PARTIAL', 'WEAK']);
export type Band = z.infer<typeof band>;

const criterion = z
  .object({
    /** `requirements` stands for all of a job's requirements, which share its weight. */
    key: z.enum(['requirements', 'wording', 'title']),
    weight: share,
    /** A match at or below `scaleMin` earns nothing, and one at `scaleMax` earns the whole weight. */
    scaleMin: share,
    scaleMax: share,
    transform: z.enum(['LINEAR', 'SQUARE_ROOT']),
    /** On `requirements`, this makes a gate of each one that the job marks as mandatory. */
    isMandatoryGate: z.boolean(),
  })
  .refine(({ scaleMin, scaleMax }) => scaleMin < scaleMax, 'The scale must end above its start.');
export type CriterionConfig = z.infer<typeof criterion>;

export const scoringConfig = z.object({
  algorithmKey: z.literal('evidence_match'),
  aggregationMethod: z.literal('weighted_sum'),
  criteria: z
    .array(criterion)
    .refine(
      (criteria) => new Set(criteria.map(({ key }) => key)).size === criteria.length,
      'Each criterion may appear once.',
    )
    .refine(
      (criteria) => Math.abs(criteria.reduce((sum, { weight }) => sum + weight, 0) - 1) < 0.00011,
      'Criterion weights must add up to 1.',
    ),
  /** The lowest score of each band. */
  bandThresholds: z
    .object({ strong: points, good: points, partial: points })
    .refine(
      ({ strong, good, partial }) => strong > good && good > partial,
      'Each band must start above the next.',
    ),
  hyperparameters: z.object({
    /** The match at which a gate passes. */
    gatePassMark: share,
    /** The best band open to a CV that fails a gate. A gate never changes the number. */
    failedGateBand: band,
    /** What a mention earns, by where it stands. Dated use grows to 1 over `fullUseMonths`. */
    datedCredit: share,
    proseCredit: share,
    listCredit: share,
    fullUseMonths: z.int().min(1).max(240),
    /** What PostgreSQL earns towards SQL, and what MySQL earns towards PostgreSQL. */
    narrowerSkillCredit: share,
    relatedSkillCredit: share,
  }),
});
export type ScoringConfig = z.infer<typeof scoringConfig>;
export type Hyperparameters = ScoringConfig['hyperparameters'];

const plain = { scaleMin: 0, scaleMax: 1, transform: 'LINEAR', isMandatoryGate: false } as const;

export const DEFAULT_CONFIG: ScoringConfig = {
  algorithmKey: 'evidence_match',
  aggregationMethod: 'weighted_sum',
  criteria: [
    { ...plain, key: 'requirements', weight: 0.55, isMandatoryGate: true },
    // Nobody's CV repeats a whole advertisement, so the scale ends well short of all of it.
    { ...plain, key: 'wording', weight: 0.3, scaleMax: 0.65 },
    { ...plain, key: 'title', weight: 0.15 },
  ],
  bandThresholds: { strong: 70, good: 50, partial: 30 },
  hyperparameters: {
    gatePassMark: 0.45,
    failedGateBand: 'GOOD',
    datedCredit: 0.8,
    proseCredit: 0.7,
    listCredit: 0.6,
    fullUseMonths: 48,
    narrowerSkillCredit: 0.85,
    relatedSkillCredit: 0.25,
  },
};
