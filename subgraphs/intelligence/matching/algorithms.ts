import type { ScoringConfig } from './config.ts';
import type { Job } from './prepare-job.ts';
import { createScorer, type Scorer } from './score-cv.ts';
import { buildVocabulary, type SkillRow } from './vocabulary/vocabulary.ts';

/** Pinned on every new score. */
export const ALGORITHM_VERSION = '1.0.0';

/** It takes only what is stored, since even the reading of the skills is part of a version. */
export type Algorithm = (skills: SkillRow[]) => (job: Job, config: ScoringConfig) => Scorer;

function present(skills: SkillRow[]): ReturnType<Algorithm> {
  const vocabulary = buildVocabulary(skills);
  return (job, config) => createScorer({ job, config, vocabulary });
}

/**
 * Every version that a stored score can pin. A change that moves a number makes a new one, and the
 * last released one stays here as a copy: see "Changing the algorithm" in `docs/scoring.md`.
 */
export const ALGORITHMS = new Map<string, Algorithm>([[ALGORITHM_VERSION, present]]);
