import { capitalised, wordsOf } from '../audit/wording/words.ts';

/** The kinds of work that people start and wait for. Any other is spelt out from its name. */
export const LABELS: Partial<Record<string, string>> = {
  application_bulk_transition: 'Move several applications',
  assessment_grade: 'Grade an assessment',
  assessment_invite: 'Mail a candidate about an assessment',
  assessment_result_ingest: 'Take in an assessment’s result',
  assignment_bulk_reassign: 'Hand over a colleague’s work',
  audit_export: 'Export the audit log',
  audit_verification: 'Verify the audit log',
  candidate_export: 'Export candidates',
  candidate_import: 'Import candidates',
  candidate_merge: 'Merge two candidates',
  candidate_merge_reverse: 'Reverse a merge',
  channel_test: 'Test a channel',
  dead_letter_replay: 'Take in a failed arrival again',
  deliver_message: 'Send a message',
  document_parse: 'Read a document',
  document_preview: 'Draw a document’s preview',
  document_scan: 'Screen a document',
  duplicate_scan: 'Look for duplicates',
  erasure: 'Erase a person',
  fairness_evaluation: 'Evaluate fairness',
  intake_assign: 'Assign arrivals',
  intake_parse: 'Read a CV',
  interview_sync: 'Send an interview’s invitations',
  notify: 'Notify colleagues',
  offer_issue: 'Send an offer',
  offer_letter_render: 'Make an offer letter',
  offer_withdraw: 'Tell a candidate of a withdrawn offer',
  pool_rematch: 'Match a pool to a job',
  publication_sync: 'Update a posting on its platform',
  report_run: 'Run a report',
  rescore: 'Score applications again',
  rescore_batch: 'Score applications against a job’s new version',
  score_application: 'Score an application',
  scoring_dry_run: 'Try a scoring configuration',
  segment_run: 'Run a saved segment',
  slot_suggestion: 'Find free times',
  subject_access: 'Make a subject access package',
};

export function labelOf(kind: string): string {
  return LABELS[kind] ?? capitalised(wordsOf(kind));
}
