import {
  ERASED,
  type Holdings,
  NOTHING,
  ofApplication,
  ofCandidate,
  sql,
} from '../../kit/index.ts';

/** `talent` goes first: after that nothing new can be filed under the person. */
export const PARTS = [
  'talent',
  'hiring',
  'intelligence',
  'identity',
  'policy',
  'compliance',
] as const;

/** This subgraph also answers for the schema `platform`. */
export const holdings: Holdings = {
  personal: [
    {
      table: 'platform.candidate_token',
      title: 'Links sent to them',
      rows: ofApplication,
      withheld: 'all',
    },
    {
      table: 'compliance.legal_hold',
      title: 'Legal holds',
      rows: ofCandidate,
      blank: { reason: ERASED, release_reason: NOTHING },
      withheld: 'all',
    },
    {
      table: 'compliance.subject_access_package',
      title: 'Subject-access packages',
      rows: (subject) =>
        sql`${ofCandidate(subject)} or candidate_ids && ${subject.candidateIds}::uuid[]`,
      files: sql`array[file_id]`,
      withheld: 'all',
    },
  ],

  impersonal: {
    'compliance.erasure': 'Counts.',
    'compliance.arrival_purge': 'Ids and counts.',
    'compliance.audit_event':
      'Ids, keys and salted commitments. Their salts are erased with the details.',
  },
};
