import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import type { FairnessEvaluationRow } from './entities.ts';

/** Whether a version may be activated, given its evaluations, newest first. */
export function judgeGate(
  versionNo: number,
  evaluations: FairnessEvaluationRow[],
): { evaluationId: string } | { blocker: string } {
  const [latest] = evaluations;
  if (latest?.algorithmCodeVersion !== ALGORITHM_VERSION) {
    return { blocker: `Run a fairness evaluation of version ${versionNo} first.` };
  }
  if (latest.verdict === 'FAILED') {
    return { blocker: `Version ${versionNo} failed its latest fairness evaluation.` };
  }

  const attribute = unresolvedImpact(evaluations);
  if (attribute) {
    return {
      blocker: `An earlier evaluation of version ${versionNo} found adverse impact by ${attribute}. Evaluate it again with those labels, for at least as many applications.`,
    };
  }
  return { evaluationId: latest.id };
}

/** A finding stands until as much data says otherwise: leaving the labels out does not lift it. */
function unresolvedImpact(evaluations: FairnessEvaluationRow[]): string | undefined {
  const findings = evaluations.flatMap(({ report, verdict }, age) =>
    report.impacts.map(({ attribute, groups }) => ({
      age,
      attribute,
      isPassed: verdict === 'PASSED',
      isAdverse: groups.some(({ finding }) => finding === 'ADVERSE_IMPACT'),
      size: groups.reduce((sum, { size }) => sum + size, 0),
    })),
  );

  return findings.find(
    (found) =>
      found.isAdverse &&
      !findings.some(
        ({ age, attribute, isPassed, size }) =>
          isPassed &&
          age < found.age &&
          size >= found.size &&
          attribute.toLowerCase() === found.attribute.toLowerCase(),
      ),
  )?.attribute;
}
