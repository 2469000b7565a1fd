import { sql } from '../../../kit/index.ts';
import type { Rule } from './rule.ts';

/** A test of choices alone marks itself within moments, and its task then closes in nobody's name. */
export const assessmentToGrade: Rule = {
  needs: 'assessment.read_results',
  reminder: 'task_overdue',
  owed: sql`
    select assessment.id, assessment.id, assessment.job_id, assessment.application_id,
      case when assigner.is_active then assigner.id else recruiter.user_id end,
      submitted_at + interval '48 hours', null::timestamptz
    from hiring.assessment
    join talent.shared_application application on application.id = application_id and is_active
    join hiring.shared_application_recruiter recruiter using (application_id)
    join identity.shared_user assigner on assigner.id = assigned_by_id
    where status = 'SUBMITTED'`,
  doneBy: sql`
    select recorded_by_id from hiring.assessment_result
    where assessment_id = task.cause_id order by revision_no`,
  title: ({ candidate }) => `Grade the assessment of ${candidate}`,
  path: ({ applicationId }) => `/applications/${applicationId}/assessments`,
};
