import { rowLoader, sql } from '../../kit/index.ts';

/** One statement, where `recruiter { displayName }` asks two other subgraphs, one after the other. */
export const recruiterNameOf = rowLoader<{ applicationId: string; displayName: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select application_id, display_name from hiring.shared_application_recruiter
      join identity.shared_user person on person.id = user_id
      where application_id = any(${ids})`),
  ({ applicationId }) => applicationId,
);
