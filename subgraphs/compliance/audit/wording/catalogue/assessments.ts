import type { Wording } from './wording.ts';

const ITS = 'an assessment for {application}';

export const ASSESSMENTS: Wording[] = [
  ['assessment.created', `assigned ${ITS}`],
  ['assessment_result.created', `recorded the result of ${ITS}`, { source: 'MANUAL' }],
  ['assessment_result.created', `marked ${ITS} by its answer key`, { source: 'AUTOMATIC' }],
  ['assessment_result.created', `gave a provider’s result to ${ITS}`, { source: 'PROVIDER' }],
  ['assessment_delivery.created', `reported a result of ${ITS}`],
  ['assessment.updated', `extended ${ITS}`, { operation: 'assessmentExtend' }],
  ['assessment.updated', `sent a new link to ${ITS}`, { operation: 'assessmentResendInvite' }],
  ['assessment.updated', `started ${ITS}`, { operation: 'publicAssessmentStart' }],
  ['assessment.updated', `submitted ${ITS}`, { operation: 'publicAssessmentSubmit' }],
  ['assessment.updated', `cancelled ${ITS}`, { status: 'CANCELLED' }],
  ['assessment.updated', `let ${ITS} expire`, { status: 'EXPIRED' }],
  ['assessment.result_viewed', `read the result of ${ITS}`],
  ['assessment.answers_viewed', `read the answers to ${ITS}`],
  ['assessment.file_downloaded', `downloaded a file sent in ${ITS}`],
];
