// An event says only where to look. What no event tells, such as time passing, the sweep finds.
import {
  applicationStageChanged,
  applicationStatusChanged,
} from '../../kit/contracts/application-events.ts';
import { approvalStepClosed, approvalStepOpened } from '../../kit/contracts/approval-events.ts';
import { assessmentEnded, assessmentNeedsGrading } from '../../kit/contracts/assessment-events.ts';
import {
  interviewCancelled,
  interviewScheduled,
  scorecardDue,
  scorecardSubmitted,
} from '../../kit/contracts/interview-events.ts';
import { offerStatusChanged } from '../../kit/contracts/offer-events.ts';
import { type event, worker } from '../../kit/index.ts';
import type { TaskRule } from '../generated.ts';
import { applyRulesTo } from './apply-rules.ts';

const APPROVALS: TaskRule[] = ['JOB_APPROVAL', 'OFFER_APPROVAL'];
const FEEDBACK: TaskRule[] = ['SCORECARD_DUE', 'DECISION_DUE'];
const ASSESSMENTS: TaskRule[] = ['ASSESSMENT_TO_GRADE'];
const OFFERS: TaskRule[] = ['OFFER_TO_ISSUE', 'OFFER_TO_REVISE', 'DECISION_DUE'];
const STAGES: TaskRule[] = ['CANDIDATE_STUCK', 'APPLICATIONS_WAITING', 'DECISION_DUE'];

function watch<Payload extends Parameters<typeof applyRulesTo>[2]>(
  on: ReturnType<typeof event<Payload>>,
  rules: TaskRule[],
) {
  const kind = `update_tasks_on_${on.name.replace('.', '_')}`;
  return worker({ kind, on, run: (ctx, about) => applyRulesTo(ctx, rules, about) });
}

export const watchers = [
  watch(approvalStepOpened, APPROVALS),
  watch(approvalStepClosed, APPROVALS),
  watch(scorecardDue, FEEDBACK),
  watch(scorecardSubmitted, FEEDBACK),
  watch(interviewScheduled, FEEDBACK),
  watch(interviewCancelled, FEEDBACK),
  watch(assessmentNeedsGrading, ASSESSMENTS),
  watch(assessmentEnded, ASSESSMENTS),
  watch(offerStatusChanged, OFFERS),
  watch(applicationStageChanged, STAGES),
  watch(applicationStatusChanged, [...STAGES, ...FEEDBACK, ...ASSESSMENTS, ...OFFERS]),
];
