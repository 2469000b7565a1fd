import { type Holding, ofApplication, sql } from '../../kit/index.ts';

export const ASSESSMENT_HOLDINGS: Holding[] = [
  {
    table: 'hiring.assessment_delivery',
    title: 'Reports of assessment providers',
    rows: ofApplication,
    withheld: ['event_digest'],
  },
  { table: 'hiring.assessment_result', title: 'Results of assessments', rows: ofApplication },
  {
    table: 'hiring.assessment_file',
    title: 'Files sent for assessments',
    rows: ofApplication,
    files: sql`array[file_id]`,
  },
  {
    table: 'hiring.assessment_status_history',
    title: 'Changes of an assessment’s status',
    rows: (subject) =>
      sql`subject_id in (select id from hiring.assessment where ${ofApplication(subject)})`,
  },
  { table: 'hiring.assessment', title: 'Assessments and their answers', rows: ofApplication },
];
