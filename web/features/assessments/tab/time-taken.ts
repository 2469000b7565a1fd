import { formatNumber, plural } from '../../../kit/index.ts';
import type { AssessmentFragment } from './tab.generated.ts';

/** No timer stops a candidate, so whoever grades is told by how much they ran over. */
export function timeTakenOf(assessment: AssessmentFragment): string | null {
  const { result, startedAt, submittedAt, templateVersion } = assessment;
  if (assessment.restrictedFields.includes('result')) return null;

  const minutes =
    result?.timeTakenMinutes ??
    (startedAt && submittedAt
      ? Math.ceil((Date.parse(submittedAt) - Date.parse(startedAt)) / 60_000)
      : null);
  if (minutes === null) return null;

  const taken = plural(minutes, 'minute');
  const expected = templateVersion.durationMinutes;
  if (!expected) return taken;

  return minutes > expected
    ? `${taken}, ${formatNumber(minutes - expected)} more than the ${expected} expected`
    : `${taken}, of ${expected} expected`;
}
