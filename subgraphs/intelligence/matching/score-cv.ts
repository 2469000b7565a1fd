import type { ParsedCv } from '../../kit/contracts/cv.ts';
import { apportion } from './apportion.ts';
import { type Caveat, caveatsOf } from './caveats.ts';
import type { Band, CriterionConfig, ScoringConfig } from './config.ts';
import { type Evidence, evidenceOf } from './evidence.ts';
import { type Job, prepareJob } from './prepare-job.ts';
import { readProfile } from './profile/read-profile.ts';
import type { Vocabulary } from './vocabulary/vocabulary.ts';

export interface CriterionScore {
  key: string;
  label: string;
  /** The place in the job's requirements; null for the wording and the title. */
  requirementIndex: number | null;
  /** Years, a level of education, or else the share of the words found. */
  rawValue: number;
  /** From 0 to 1. */
  normalisedScore: number;
  weightApplied: number;
  /** Points, in whole hundredths. A score's contributions add up to its `overall`. */
  contribution: number;
  isMandatory: boolean;
  /** Null unless mandatory. */
  gatePassed: boolean | null;
  explanation: string;
  evidence: Evidence[];
}

export interface Score {
  overall: number;
  band: Band;
  criteria: CriterionScore[];
  /** Labels of the skills, certificates and languages asked for. */
  matchedSkills: string[];
  missingSkills: string[];
  caveats: Caveat[];
}

/** `receivedOn` (`YYYY-MM-DD`) is what "present" means. */
export type Scorer = (cv: ParsedCv, receivedOn: string) => Score;

interface Setup {
  job: Job;
  config: ScoringConfig;
  vocabulary: Vocabulary;
}

const BANDS: Band[] = ['STRONG', 'GOOD', 'PARTIAL', 'WEAK'];
const NAMED_KINDS = new Set(['SKILL', 'CERTIFICATION', 'LANGUAGE']);

const rounded = (value: number) => Math.round(value * 10_000) / 10_000;

function normalise(match: number, { scaleMin, scaleMax, transform }: CriterionConfig): number {
  const share = Math.min(1, Math.max(0, (match - scaleMin) / (scaleMax - scaleMin)));
  return transform === 'SQUARE_ROOT' ? Math.sqrt(share) : share;
}

function bandOf(overall: number, hasFailedGate: boolean, config: ScoringConfig): Band {
  const { strong, good, partial } = config.bandThresholds;
  const earned = [strong, good, partial, 0].findIndex((lowest) => overall >= lowest);
  const allowed = hasFailedGate ? BANDS.indexOf(config.hyperparameters.failedGateBand) : 0;
  return BANDS[Math.max(earned, allowed)] ?? 'WEAK';
}

/** Prepares a job once, for any number of CVs. */
export function createScorer({ job, config, vocabulary }: Setup): Scorer {
  const { context, criteria } = prepareJob(job, config, vocabulary);

  return (cv, receivedOn) => {
    const profile = readProfile(cv, receivedOn, vocabulary, context.wanted);
    const results = criteria.map((criterion) => {
      const finding = criterion.find(profile);
      const score = normalise(finding.match, criterion.scale);
      const isMet = finding.isMet ?? score >= config.hyperparameters.gatePassMark;
      return { criterion, finding, score, isMet };
    });

    const shares = results.map(({ criterion, score }) => criterion.weight * score);
    const hundredths = Math.round(shares.reduce((sum, share) => sum + share, 0) * 10_000);
    const contributions = apportion(shares, hundredths);

    const failedGates = results
      .filter(({ criterion, isMet }) => criterion.isMandatory && !isMet)
      .map(({ criterion }) => criterion.label);
    const skills = results.filter(({ criterion }) =>
      NAMED_KINDS.has(job.requirements[criterion.requirementIndex ?? -1]?.kind ?? ''),
    );

    return {
      overall: hundredths / 100,
      band: bandOf(hundredths / 100, failedGates.length > 0, config),
      criteria: results.map(({ criterion, finding, score, isMet }, index) => ({
        key: criterion.key,
        label: criterion.label,
        requirementIndex: criterion.requirementIndex,
        rawValue: rounded(finding.rawValue),
        normalisedScore: rounded(score),
        weightApplied: rounded(criterion.weight),
        contribution: (contributions[index] ?? 0) / 100,
        isMandatory: criterion.isMandatory,
        gatePassed: criterion.isMandatory ? isMet : null,
        explanation: finding.explanation,
        evidence: evidenceOf(finding.evidence, cv),
      })),
      matchedSkills: skills.filter(({ isMet }) => isMet).map(({ criterion }) => criterion.label),
      missingSkills: skills.filter(({ isMet }) => !isMet).map(({ criterion }) => criterion.label),
      caveats: caveatsOf(profile, context.language, failedGates),
    };
  };
}
