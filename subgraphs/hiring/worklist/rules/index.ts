import type { TaskRule } from '../../generated.ts';
import { jobApproval, offerApproval } from './approvals.ts';
import { assessmentToGrade } from './assessments.ts';
import { decisionDue, scorecardDue } from './feedback.ts';
import { offerToIssue, offerToRevise } from './offers.ts';
import type { Rule } from './rule.ts';
import { applicationsWaiting, candidateStuck } from './stages.ts';

export const RULES: Record<TaskRule, Rule> = {
  SCORECARD_DUE: scorecardDue,
  ASSESSMENT_TO_GRADE: assessmentToGrade,
  JOB_APPROVAL: jobApproval,
  OFFER_APPROVAL: offerApproval,
  OFFER_TO_ISSUE: offerToIssue,
  OFFER_TO_REVISE: offerToRevise,
  DECISION_DUE: decisionDue,
  CANDIDATE_STUCK: candidateStuck,
  APPLICATIONS_WAITING: applicationsWaiting,
};
