import { z } from 'zod';
import type { AsyncJobRow } from '../../kit/index.ts';

/**
 * By kind: the pages of the app that show a result. `:name` stands for that id of the job's payload,
 * and the first page that has all its ids is taken.
 */
export const RESULT_PAGES: Partial<Record<string, string[]>> = {
  application_bulk_transition: ['/jobs'],
  arrival_purge: ['/privacy/arrivals'],
  assessment_grade: ['/assessments'],
  assessment_invite: ['/applications/:applicationId/assessments'],
  assessment_result_ingest: ['/assessments'],
  assignment_bulk_reassign: ['/team'],
  audit_export: ['/audit/exports'],
  audit_verification: ['/audit/integrity'],
  candidate_export: ['/candidates/exports/:candidateExportId'],
  candidate_import: ['/imports/:importId'],
  candidate_merge: ['/duplicates/merges'],
  candidate_merge_reverse: ['/duplicates/merges'],
  channel_test: ['/settings/channels'],
  dead_letter_replay: ['/inbox'],
  deliver_message: ['/candidates/:candidateId/messages'],
  document_parse: ['/candidates/:candidateId/documents'],
  document_scan: ['/candidates/:candidateId/documents'],
  duplicate_scan: ['/duplicates'],
  erasure: ['/privacy/erasures'],
  fairness_evaluation: ['/fairness'],
  intake_assign: ['/inbox'],
  intake_parse: ['/inbox/:intakeId'],
  interview_sync: ['/interviews/:interviewId'],
  offer_issue: ['/applications/:applicationId/offer'],
  offer_letter_render: ['/applications/:applicationId/offer'],
  offer_withdraw: ['/applications/:applicationId/offer'],
  pool_rematch: ['/pools/:poolId'],
  publication_sync: ['/postings'],
  report_run: ['/reports/:reportId'],
  rescore: ['/applications/:applicationId', '/jobs/:jobId/scores', '/jobs'],
  rescore_batch: ['/jobs/:jobId/scores'],
  score_application: ['/applications/:applicationId'],
  scoring_dry_run: ['/settings/scoring'],
  segment_run: ['/candidates/lists/:segmentRunId'],
  subject_access: ['/privacy/people/:candidateId'],
};

const fields = z.record(z.string(), z.unknown()).catch({});

export function resultUrlOf({ kind, status, payload }: AsyncJobRow): string | undefined {
  if (status !== 'SUCCEEDED' && status !== 'PARTIAL') return undefined;

  const ids = fields.parse(payload);
  return RESULT_PAGES[kind]
    ?.map((page) => page.replaceAll(/:(\w+)/g, (mark, name: string) => String(ids[name] ?? mark)))
    .find((url) => !url.includes(':'));
}
