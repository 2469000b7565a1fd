export type RequirementKind =
  | 'SKILL'
  | 'EXPERIENCE'
  | 'EDUCATION'
  | 'CERTIFICATION'
  | 'LANGUAGE'
  | 'OTHER';

/** What a job asks for: `hiring` stores it, and `intelligence` drafts and matches it. */
export interface Requirement {
  kind: RequirementKind;
  /** The recruiter's words. A requirement outside the skills vocabulary is matched by these. */
  label: string;
  skillKey: string | null;
  operator: 'HAS' | 'AT_LEAST';
  /** With `AT_LEAST`: a number of years, or a level from 1 (secondary school) to 5 (doctorate). */
  thresholdValue: number | null;
  unit: 'YEARS' | 'LEVEL' | null;
  isMandatory: boolean;
  /** From 0 to 1, in steps of 0.0001. A job's weights add up to 1. */
  weight: number;
}
