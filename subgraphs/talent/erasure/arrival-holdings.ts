import type { DataSubject } from '../../kit/contracts/erasure.ts';
import { type Holding, NOTHING, ofCandidate, type Sql, sql } from '../../kit/index.ts';

const ofIntake = ({ intakeIds }: DataSubject): Sql => sql`intake_id = any(${intakeIds})`;
const isIntake = ({ intakeIds }: DataSubject): Sql => sql`id = any(${intakeIds})`;

const isDocument = (subject: DataSubject): Sql =>
  sql`(document.id = any(${subject.documentIds}) or ${ofCandidate(subject)})`;

const ofDocument = (subject: DataSubject): Sql =>
  sql`document_id in (select id from talent.document where ${isDocument(subject)})`;

export const ARRIVAL_HOLDINGS: Holding[] = [
  // These files matched nobody, so nothing says which of the names is this person's.
  { table: 'talent.import_unmatched_cvs', title: null, rows: () => sql`true`, withheld: 'all' },

  { table: 'talent.document', title: null, rows: isDocument, blank: { parse_attempt_id: NOTHING } },
  {
    table: 'talent.parse_result',
    title: 'Texts and fields read from CVs',
    rows: (subject) =>
      sql`parse_attempt_id in (select id from talent.parse_attempt where ${ofDocument(subject)})`,
  },
  { table: 'talent.document_preview', title: null, rows: ofDocument },
  { table: 'talent.parse_attempt', title: 'Attempts to read CVs', rows: ofDocument },
  { table: 'talent.document', title: 'Documents', rows: isDocument, files: sql`array[file_id]` },

  {
    table: 'talent.submission',
    title: 'Application forms',
    rows: isIntake,
    withheld: ['address_key', 'link_id'],
  },
  {
    table: 'talent.intake_dead_letter',
    title: 'Deliveries that could not be read',
    rows: ({ deadLetterIds }) => sql`id = any(${deadLetterIds})`,
    files: sql`array[file_id]`,
    withheld: ['key'],
  },
  { table: 'talent.referral', title: 'Referrals', rows: ofIntake },
  {
    table: 'talent.intake_resolution',
    title: 'Decisions on arrivals',
    rows: ofIntake,
    blank: { field_overrides: sql`'{}'`, note: NOTHING },
    keeps: ['kind', 'decision_mode', 'evidence'],
  },
  {
    table: 'talent.intake',
    title: 'Arrivals',
    rows: isIntake,
    blank: {
      // A file's hash would tell whoever has the CV that it was here.
      fingerprint: sql`'erased ' || id`,
      external_message_id: NOTHING,
      payload: sql`'{}'`,
      stated: sql`'{}'`,
      display_name: sql`'Erased candidate'`,
      doubts: sql`'[]'`,
      state: sql`case when resolved_at is null then 'REJECTED_UNUSABLE' else state end`,
      resolved_at: sql`coalesce(resolved_at, now())`,
    },
    keeps: ['parse_status'],
    withheld: ['fingerprint'],
  },
];
