import { type Context, type Permission, type Sql, sql } from '../../kit/index.ts';
import { documents } from '../documents/entities.ts';

export interface Source {
  /**
   * A view, published if it is another subgraph's, with the columns `id` (a uuid that no other entry
   * has), `candidate_id`, `application_id`, `occurred_at`, `kind`, `title`, `detail` and `actor_user_id`.
   */
  view: Sql;
  /** On the entry's application, or on its candidate if it has none. */
  needs: Permission;
  /** Without this, the entry shows with no detail. */
  detailNeeds?: Permission;
  /** A further condition on `entry`. */
  where?: (ctx: Context) => Sql;
}

const isOpenDocument = (ctx: Context): Sql =>
  sql`exists (select from talent.document where document.id = entry.id and ${documents.visible(ctx)})`;

/** To add a feature's entries to every timeline, add its line. */
export const SOURCES: Source[] = [
  {
    view: sql`talent.application_timeline`,
    needs: 'application.read',
    detailNeeds: 'application.read_notes',
  },
  { view: sql`talent.profile_timeline`, needs: 'candidate.read_profile' },
  { view: sql`talent.document_timeline`, needs: 'candidate.read', where: isOpenDocument },
  { view: sql`talent.merge_timeline`, needs: 'duplicate.read', detailNeeds: 'duplicate.merge' },
  {
    view: sql`hiring.interview_timeline`,
    needs: 'interview.read_all',
    detailNeeds: 'application.read_notes',
  },
  { view: sql`talent.note_timeline`, needs: 'candidate.note' },
  { view: sql`talent.message_timeline`, needs: 'communication.read' },
  { view: sql`hiring.offer_timeline`, needs: 'offer.read' },
  { view: sql`hiring.assessment_timeline`, needs: 'assessment.read_results' },
];
