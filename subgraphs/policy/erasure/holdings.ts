import { ERASED, type Holdings, NOTHING, sql } from '../../kit/index.ts';

export const holdings: Holdings = {
  personal: [
    {
      table: 'policy.access_grant',
      title: 'Grants of access to their applications',
      rows: ({ applicationIds }) => sql`scope_id = any(${applicationIds})`,
      blank: { reason: ERASED, revoke_reason: NOTHING },
      keeps: ['scope_type', 'subject_type'],
    },
    {
      table: 'policy.role_assignment',
      title: 'Roles held on their applications',
      rows: ({ applicationIds }) => sql`scope_id = any(${applicationIds})`,
      blank: { reason: NOTHING, revoke_reason: NOTHING },
      keeps: ['scope_type'],
    },
  ],

  impersonal: {},
};
