import QuickLRU from 'quick-lru';
import { type Context, emit, perContext, sql, takeTurns } from '../../kit/index.ts';
import {
  buildVocabulary,
  type SkillRow,
  type Vocabulary,
} from '../matching/vocabulary/vocabulary.ts';
import { rescoreRequested } from '../scores/events.ts';

export interface VocabularySkillRow extends SkillRow {
  version: number;
  isActive: boolean;
  isEdited: boolean;
}

/** Long enough that a sitting's edits cause one rescore: the later jobs find nothing to do. */
const RESCORE_DELAY_MS = 5 * 60_000;

export async function latestRevision({ db }: Context): Promise<{ id: string; revisionNo: number }> {
  const [latest] = await db.query<{ id: string; revisionNo: number }>(
    sql`select id, revision_no from intelligence.current_vocabulary`,
  );
  if (!latest) throw new Error('The skills vocabulary has not been set up');
  return latest;
}

export const currentSkills = perContext(async ({ db }) => {
  const [latest] = await db.query<{ skills: VocabularySkillRow[] }>(
    sql`select skills from intelligence.current_vocabulary`,
  );
  return new Map(latest?.skills.map((skill) => [skill.key, skill]));
});

/** A revision's skills that are in use, related only to one another. */
export async function skillsAt({ db }: Context, revisionId: string): Promise<SkillRow[]> {
  const rows = await db.query<{ skills: VocabularySkillRow[] }>(
    sql`select skills from intelligence.vocabulary_revision where id = ${revisionId}`,
  );
  const active = rows.flatMap(({ skills }) => skills).filter(({ isActive }) => isActive);
  const keys = new Set(active.map(({ key }) => key));

  return active.map((skill) => ({
    ...skill,
    related: skill.related.filter((key) => keys.has(key)),
  }));
}

// A revision never changes, so what is built from it can be kept.
const built = new QuickLRU<string, Vocabulary>({ maxSize: 4 });

export async function vocabularyAt(ctx: Context, revisionId: string): Promise<Vocabulary> {
  const vocabulary = built.get(revisionId) ?? buildVocabulary(await skillsAt(ctx, revisionId));
  built.set(revisionId, vocabulary);
  return vocabulary;
}

/** Call it before reading the skills that a new revision is made from. */
export async function lockVocabulary(ctx: Context): Promise<void> {
  await takeTurns(ctx, 'vocabulary');
}

export async function saveRevision(
  ctx: Context,
  skills: VocabularySkillRow[],
  cause: { skillKey?: string; releaseHash?: string },
): Promise<void> {
  const [saved] = await ctx.db.query<{ revisionNo: number }>(sql`
    insert into intelligence.vocabulary_revision (revision_no, skills, skill_key, release_hash)
    select coalesce(max(revision_no), 0) + 1, ${JSON.stringify(skills)}, ${cause.skillKey},
      coalesce(${cause.releaseHash}, max(release_hash))
    from intelligence.current_vocabulary
    returning revision_no`);
  if (saved?.revisionNo === 1) return;

  // Otherwise a job's earlier and later applicants would be ranked by different vocabularies.
  await emit(ctx, rescoreRequested, {}, { runAt: new Date(Date.now() + RESCORE_DELAY_MS) });
}
