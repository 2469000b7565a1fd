import { createHash } from 'node:crypto';
import { type Context, sql } from '../../kit/index.ts';
import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import { BUILT_IN_SKILLS } from '../matching/vocabulary/built-in.ts';
import { currentSkills, lockVocabulary, saveRevision } from './revisions.ts';

/**
 * On the first start, and after an upgrade that changes the built-in skills or the algorithm: takes
 * the release's skills, keeps the workspace's own edits over them, and so has open jobs rescored.
 */
export async function adoptRelease(ctx: Context): Promise<void> {
  const releaseHash = createHash('sha256')
    .update(JSON.stringify([ALGORITHM_VERSION, BUILT_IN_SKILLS]))
    .digest('hex');

  await lockVocabulary(ctx);
  const adopted = await ctx.db.query(
    sql`select from intelligence.current_vocabulary where release_hash = ${releaseHash}`,
  );
  if (adopted.length > 0) return;

  const edited = new Map([...(await currentSkills(ctx))].filter(([, skill]) => skill.isEdited));
  const builtIn = BUILT_IN_SKILLS.filter(({ key }) => !edited.has(key)).map((skill) => ({
    ...skill,
    version: 1,
    isActive: true,
    isEdited: false,
  }));
  await saveRevision(ctx, [...builtIn, ...edited.values()], { releaseHash });
}
