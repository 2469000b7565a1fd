import { z } from 'zod';
import { assessmentNeedsGrading } from '../../../kit/contracts/assessment-events.ts';
import { emit, event, worker } from '../../../kit/index.ts';
import { lockAssessment, tellTeam } from '../lifecycle.ts';
import { pinnedVersion } from '../templates/entities.ts';
import { totalOf } from './marking.ts';
import { saveResult, withChoicesMarked } from './record-result.ts';

export const handedIn = event('assessment.submitted', z.object({ assessmentId: z.string() }));

/** A test of choices alone marks itself. Any other goes to a person. */
export const gradeSubmission = worker({
  kind: 'assessment_grade',
  on: handedIn,

  async run(ctx, { assessmentId }) {
    const assessment = await lockAssessment(ctx, assessmentId);
    if (assessment.status !== 'SUBMITTED') return;

    const version = await pinnedVersion(ctx, assessment);
    const sectionScores = withChoicesMarked(assessment, version.sections, { sectionScores: [] });

    if (sectionScores.length === version.sections.length) {
      const { total } = totalOf(version.sections, { sectionScores });
      return saveResult(ctx, assessment, version, { ...total, source: 'AUTOMATIC' });
    }

    await emit(ctx, assessmentNeedsGrading, {
      assessmentId,
      applicationId: assessment.applicationId,
    });
    await tellTeam(ctx, assessment, 'assessment_submitted');
  },
});
