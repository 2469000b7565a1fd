import { rowLoader, sql } from '../../../kit/index.ts';
import type { SkillReference } from '../../generated.ts';

/** Looked up when it is read, so that an edit of the vocabulary reaches every profile at once. */
export const knownSkillOf = rowLoader<SkillReference & { written: string }>(
  ({ db }, labels) =>
    db.query(sql`
      select written, key, label from unnest(${labels}::text[]) as written
      join intelligence.shared_skill_name on platform.fold(name) = platform.fold(written)
      order by name = label desc, name = written desc, key`),
  ({ written }) => written,
);
