import { scoreBand } from '../../../kit/index.ts';
import { formatShare } from '../format.ts';
import type { ScoringSettingsFragment } from './configurations.generated.ts';

export const CRITERIA: Partial<Record<string, string>> = {
  requirements: 'The job’s requirements',
  wording: 'Work like this job’s',
  title: 'Similar job title',
};

export const SHARES = [
  { key: 'datedCredit', label: 'A skill used in a dated job' },
  { key: 'proseCredit', label: 'A skill in undated text' },
  { key: 'listCredit', label: 'A skill in a list' },
  { key: 'narrowerSkillCredit', label: 'A narrower skill' },
  { key: 'relatedSkillCredit', label: 'A related skill' },
  { key: 'gatePassMark', label: 'A must-have is met at' },
] as const;

export const THRESHOLDS = [
  { key: 'strong', label: 'Strong from' },
  { key: 'good', label: 'Good from' },
  { key: 'partial', label: 'Partial from' },
] as const;

export const FULL_USE = 'Use earns full credit after';
export const FAILED_GATE = 'Band limit when missed';

function describeCriterion(criterion: ScoringSettingsFragment['criteria'][number]): string {
  const { weight, scaleMin, scaleMax, transform, isMandatoryGate } = criterion;
  return [
    `${formatShare(weight)} of the score`,
    scaleMin > 0 && `nothing up to a ${formatShare(scaleMin)} match`,
    scaleMax < 1 && `full marks at a ${formatShare(scaleMax)} match`,
    transform === 'SQUARE_ROOT' && 'generous to partial matches',
    isMandatoryGate && 'limits the band when missed',
  ]
    .filter(Boolean)
    .join(', ');
}

/** Every setting in words, by its label. */
export function describeSettings(settings: ScoringSettingsFragment): Map<string, string> {
  const { criteria, bandThresholds, hyperparameters } = settings;

  return new Map([
    ...criteria.map((it) => [CRITERIA[it.key] ?? it.key, describeCriterion(it)] as const),
    ...THRESHOLDS.map(({ key, label }) => [label, `${bandThresholds[key]} points`] as const),
    ...SHARES.map(({ key, label }) => [label, formatShare(hyperparameters[key])] as const),
    [FULL_USE, `${hyperparameters.fullUseMonths} months`],
    [FAILED_GATE, scoreBand(hyperparameters.failedGateBand).label],
  ]);
}
